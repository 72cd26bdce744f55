// Grades an answer to an exercise, and says what is wrong with it.
#include <boost/multiprecision/cpp_int.hpp>
#include <map>

#include "base/strings.hpp"
#include "wordladder/advice.hpp"
#include "wordladder/game.hpp"
#include "wordladder/problem.hpp"
#include "wordladder/solver.hpp"

namespace wordladder {
namespace {

using detail::counted;
using Kind = Grade::Fault::Kind;

void grade_length(Grade& grade, std::int64_t given, const Problem& problem,
                  const std::string& truth) {
  const int steps = grade.length - 1;
  const bool as_steps = problem.counts_steps && given == steps;
  grade.correct = given == grade.length || as_steps;
  grade.summary =
      (grade.correct ? "" : "the answer is not " + std::to_string(given) + ": ") + truth;
  if (problem.counts_steps && !as_steps) {
    grade.summary +=
        " This exercise counts steps, so its judge wants " + std::to_string(steps) + ".";
  } else if (!grade.correct && given == steps) {
    grade.summary += grade.length == 0
                         ? " That is written as 0."
                         : " A length counts the words, both ends included, and not the steps.";
  }
}

// Says what is wrong with `ladder`, and normalises it. Returns "" if it is valid, however long.
std::string fault_of(Ladder& ladder, const Ladders& right, const Dictionary& dictionary,
                     const Rules& rules) {
  if (ladder.empty()) return "it has no words.";
  Verdict verdict;
  try {
    verdict = check_ladder(dictionary, ladder, rules.moves, rules.require_listed);
  } catch (const Error& error) {
    return error.what();
  }
  ladder = verdict.ladder;
  if (ladder.front() != right.from())
    return "it starts at " + in_quotes(ladder.front()) + ", not " + in_quotes(right.from()) + ".";
  if (ladder.back() != right.to())
    return "it ends at " + in_quotes(ladder.back()) + ", not " + in_quotes(right.to()) + ".";
  return verdict.reason;
}

void grade_ladders(Grade& grade, const std::vector<Ladder>& given, const Ladders& right,
                   const Dictionary& dictionary, const Rules& rules) {
  std::map<Ladder, std::size_t> found;  // Each ladder's place in the answer.
  for (std::size_t number = 1; number <= given.size(); ++number) {
    Ladder ladder = given[number - 1];
    if (std::string fault = fault_of(ladder, right, dictionary, rules); !fault.empty()) {
      grade.faults.push_back({Kind::invalid, number, ladder, std::move(fault)});
    } else if (std::ssize(ladder) > right.length()) {
      grade.faults.push_back({Kind::too_long, number, ladder,
                              "it has " + counted(ladder.size(), "word") +
                                  ", and the shortest have " + std::to_string(right.length()) +
                                  "."});
    } else if (const auto [first, is_new] = found.emplace(ladder, number); !is_new) {
      grade.faults.push_back({Kind::repeated, number, ladder,
                              "it is the same as ladder " + std::to_string(first->second) + "."});
    }
  }
  for (auto ladder = right.begin();
       ladder != right.end() && grade.missing.size() < Grade::kMostNamed; ++ladder) {
    if (!found.contains(*ladder)) grade.missing.push_back(*ladder);
  }
  boost::multiprecision::cpp_int missing(grade.count.to_string());
  missing -= found.size();
  grade.missing_count = Count::parse(missing.str());
  grade.correct = grade.faults.empty() && grade.missing.empty();
}

std::string summary_of_ladders(const Grade& grade) {
  const std::string ladders = detail::grouped(grade.count.to_string()) +
                              (grade.count == 1 ? " shortest ladder" : " shortest ladders");
  const std::string truth = (grade.count == 1 ? "there is " : "there are ") + ladders + ", of " +
                            counted(grade.length, "word");
  if (grade.correct)
    return truth + ", and the answer has " + (grade.count == 1 ? "it." : "them all.");
  std::vector<std::string> faults;
  if (grade.missing_count > 0)
    faults.push_back("lacks " + detail::grouped(grade.missing_count.to_string()));
  if (!grade.faults.empty())
    faults.push_back("has " + counted(grade.faults.size(), "ladder") + " that should not be there");
  return truth + ". The answer " + detail::joined(faults, ", and ") + ".";
}

}  // namespace

Grade grade_answer(const Dictionary& dictionary, const Problem& problem, const Answer& answer,
                   Moves moves) {
  const Rules rules{moves, problem.require_listed};
  const Ladders right = Solver(dictionary).solve(problem.from, problem.to, rules);
  Grade grade{.length = right.length(), .count = right.count()};
  const std::string truth =
      right.empty()
          ? "there is no ladder: " + explain_no_ladder(dictionary, problem.from, problem.to, rules)
          : "the shortest ladder has " + counted(right.length(), "word") + " (" +
                counted(right.length() - 1, "step") + ").";
  if (const auto* length = std::get_if<std::int64_t>(&answer)) {
    grade_length(grade, *length, problem, truth);
    return grade;
  }
  if (std::holds_alternative<std::monostate>(answer)) {
    grade.summary = "the answer is empty, and " + truth +
                    (right.empty() ? " That is written as 0, or as []." : "");
    return grade;
  }
  grade_ladders(grade, std::get<std::vector<Ladder>>(answer), right, dictionary, rules);
  grade.summary = right.empty() ? truth : summary_of_ladders(grade);
  return grade;
}

}  // namespace wordladder
