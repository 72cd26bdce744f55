// Puts the cases to a solution, however that is run.
#pragma once

#include <functional>
#include <span>

#include "exercise/mistakes.hpp"

namespace wordladder::detail {

// What one run gave.
struct Attempt {
  Judgement::Verdict verdict = Judgement::Verdict::accepted;  // Its answer has yet to be graded.
  Symptom symptom = Symptom::passed;
  Answer answer = std::monostate();
  std::string reason;
  std::string errors;
};

struct Solution {
  using OnWaiting = std::function<void()>;  // It may throw, to end the run.

  // Gives the problems to one new process, in turn. The attempt is that at the last.
  std::function<Attempt(std::span<const Problem> problems, const OnWaiting& on_waiting)> run;

  bool is_function = false;  // A command takes only one problem in a run.
};

// The options must have their task and their rule.
Judgement try_solution(const Solution& solution, const JudgeOptions& options);

}  // namespace wordladder::detail
