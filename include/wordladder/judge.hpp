// Tests someone's solution of the exercise, and finds a smallest case that it fails.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wordladder/problem.hpp"

namespace wordladder {

/// What a solution must give: the length, as in LeetCode 127, or every shortest ladder, as in 126.
enum class Task { length, ladders };

struct CaseOptions {
  Task task = Task::length;
  RequireListed require_listed = RequireListed::to;
  std::uint64_t seed = 1;
  std::size_t number = 40;
};

struct Case {
  std::string kind;  ///< Such as "unlisted-end". docs/exercises.md lists them.
  Problem problem;
};

/// Makes cases within the judges' constraints, plainest first. The seed changes their words, but
/// not their kinds or sizes.
std::vector<Case> make_cases(const CaseOptions& options = {});

Answer right_answer(const Problem& problem, Task task);

/// One line, as the judges show an example: `beginWord = "hit", endWord = "cog", wordList = […]`.
std::string as_exercise(const Problem& problem);

/// What a command reads: the start, the end, and the words between spaces, on three lines.
std::string as_input(const Problem& problem);

/// What a command prints: the length, or one ladder a line, or 0 for no ladder.
std::string as_output(const Answer& answer);

struct JudgeOptions {
  /// Where these two are empty, a function's signature decides. A command gets `length` and `to`.
  std::optional<Task> task;
  std::optional<RequireListed> require_listed;

  std::chrono::milliseconds time_limit{2000};  ///< For each case, the program's start included.
  std::uint64_t seed = CaseOptions().seed;
  bool shrink = true;  ///< Without it, a failure keeps its whole case.
  Control control;
};

/// The first case that a solution failed.
struct Failure {
  std::string kind;  ///< That of the case, before it was shrunk.
  Problem problem;
  Answer expected;
  Answer got = std::monostate();  ///< It stays empty if nothing came that could be an answer.
  std::string reason;             ///< What is wrong, in a sentence or two.
  Message advice;                 ///< The usual mistake, if the case points to one.
  std::string errors;             ///< After a crash, the end of its standard error, made printable.
  bool is_slow = false;           ///< It ran out of time or of memory.
  bool is_smallest = false;       ///< Without any one of these words, the verdict is another.
};

struct Judgement {
  enum class Verdict { accepted, wrong, timeout, crash };

  Verdict verdict = Verdict::accepted;
  std::size_t passed = 0;
  std::size_t cases = 0;
  std::optional<Failure> failure;
  Task task = Task::length;  ///< These two are what it was judged by.
  RequireListed require_listed = RequireListed::to;
};

std::string_view to_string(Judgement::Verdict verdict);

/// Both run the solution with this user's own rights: they are no sandbox. Both throw `Error` if it
/// cannot be run at all, with any errors of its compiler.
///
/// The file has `ladderLength` or `findLadders` in Python, C++, Java or JavaScript.
Judgement judge_file(const std::string& path, const JudgeOptions& options = {});
/// The command reads `as_input` and prints `as_output`.
Judgement judge_command(const std::vector<std::string>& command, const JudgeOptions& options = {});

}  // namespace wordladder
