// Exercises, their answers and their solutions, and several pasted ladders.
#include "fuzzing.hpp"
#include "judge/signature.hpp"

void fuzz_exercise(std::string_view bytes) {
  using namespace wordladder;  // NOLINT(google-build-using-namespace)
  static const Problem kFounding{"hit", "cog", {"hot", "dot", "dog", "cog", "lot", "log"}};
  static const Dictionary dictionary = kFounding.dictionary();
  const Source source = Source::bytes("file", std::string(bytes));
  const auto require_printable = [](std::string_view line) {
    line.remove_suffix(1);
    require(printable(line) == line);
  };
  refusal_of([&] {
    const Problem problem = read_problem(source);
    write_grade(grade_answer(problem.dictionary(), problem, std::int64_t{5}), {},
                require_printable);
  });
  refusal_of([&] {
    write_grade(grade_answer(dictionary, kFounding, read_answer(source)), {}, require_printable);
  });
  refusal_of([&] { require(!read_problems(source).empty()); });
  refusal_of([&] { require(read_answers(source, 2).size() == 2); });
  using enum detail::SourceLanguage;
  for (const auto language : {python, cpp, java, javascript})
    refusal_of([&] { require(!detail::find_signature(bytes, language, {}, "file").name.empty()); });
}
