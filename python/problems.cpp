#include "bindings.hpp"

namespace wordladder::python {

void bind_problems(py::module_& module) {
  module.def(
      "read_problem",
      [](const Source& source) {
        const Problem problem = read_problem(source);
        return std::tuple(problem.from, problem.to, problem.words,
                          problem.require_listed == RequireListed::to, problem.counts_steps);
      },
      WithoutGil());
  module.def("read_answer", read_answer, WithoutGil());
  module.def(
      "grade",
      [](const Dictionary& dictionary, Text from, Text to, std::size_t required, bool counts_steps,
         const Answer& answer) {
        const Problem problem{from, to, {}, required_ends(required), counts_steps};
        const Grade grade = grade_answer(dictionary, problem, answer);
        return all_written(
            [&](const Writer& writer) { write_grade(grade, {Format::json}, writer); });
      },
      WithoutGil());
}

}  // namespace wordladder::python
