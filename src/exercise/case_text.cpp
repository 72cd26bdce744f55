// Gives a case's answer, and writes both as programs and judges take them.
#include "base/strings.hpp"
#include "exercise/cases.hpp"
#include "text/json_writer.hpp"
#include "wordladder/solver.hpp"

namespace wordladder {

Ladders detail::shortest_ladders_of(const Problem& problem) {
  return Solver(problem.dictionary()).solve(problem.from, problem.to, problem.rules());
}

Answer right_answer(const Problem& problem, Task task) {
  const Ladders all = detail::shortest_ladders_of(problem);
  if (task == Task::length) return std::int64_t{all.length()};
  return std::vector<Ladder>(all.begin(), all.end());
}

std::string as_exercise(const Problem& problem) {
  // The names carry the rule.
  const bool is_free = problem.require_listed == RequireListed::none;
  return (is_free ? "start = " : "beginWord = ") + detail::json_string(problem.from) +
         (is_free ? ", end = " : ", endWord = ") + detail::json_string(problem.to) +
         (is_free ? ", dict = " : ", wordList = ") +
         detail::JsonWriter().value(problem.words).end_line();
}

std::string as_input(const Problem& problem) {
  return problem.from + "\n" + problem.to + "\n" + detail::joined(problem.words, " ") + "\n";
}

std::string as_output(const Answer& answer) {
  if (const auto* length = std::get_if<std::int64_t>(&answer))
    return std::to_string(*length) + "\n";
  std::string lines;
  if (const auto* ladders = std::get_if<std::vector<Ladder>>(&answer)) {
    for (const Ladder& ladder : *ladders) lines += detail::joined(ladder, " ") + "\n";
  }
  return lines.empty() ? "0\n" : lines;
}

}  // namespace wordladder
