// Runs a solution's program on cases, and tells what came of it.
//
// A command reads one case on its standard input, and prints its answer. A function is called by a
// harness, which is given two files. It reads any number of cases from the first, three lines each,
// and writes the last result to the second, as a number or as nested lists. So nothing that the
// function prints or reads can spoil its answer.
#pragma once

#include "base/system/process.hpp"
#include "exercise/trial.hpp"
#include "judge/scratch_folder.hpp"

namespace wordladder::detail {

struct Runner {
  const ScratchFolder& scratch;
  os::Program program;
  bool is_function = false;

  // Rewords what the program wrote to its standard error.
  std::function<std::string(std::string)> reworded = [](std::string errors) { return errors; };
};

inline constexpr std::size_t kOutputLimit = 4 << 20;  // Over four times the longest right answer.

// The names of a harness's two files, in the scratch folder.
inline constexpr std::string_view kCasesFile = "cases.txt";
inline constexpr std::string_view kAnswerFile = "answer.txt";

// The text of a file of src/judge/harness.
std::string_view harness_text(std::string_view name);

// The options must have their task and their rule.
Judgement judge_with(const Runner& runner, const JudgeOptions& options);

// How a run that did not succeed ended: "It was stopped by a segmentation fault."
std::string ending_of(const os::Finished& finished, const os::RunLimits& limits);

// At most so many lines from the start or the end of a program's errors, fit for a terminal.
enum class End { start, end };
std::string excerpt(std::string_view errors, End end, std::size_t lines);

}  // namespace wordladder::detail
