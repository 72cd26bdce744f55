// The commands. The parser, the help, the manual page and the completions are all made from these
// and from the table of options.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "api/options.hpp"

namespace wordladder::cli {

class Arguments;
class Output;

inline constexpr api::Caller kCaller = api::Caller::command_line;

enum ExitCode { kFound = 0, kNotFound = 1, kFailed = 2 };

using Runner = ExitCode(const Arguments&, Output&);

Runner run_solve, run_words, run_define, run_neighbors, run_explore, run_stats, run_export,
    run_generate, run_check, run_hint, run_play, run_judge, run_cases;

struct Command {
  enum class Operands {
    words,
    ends,       // The two stand for `--from` and `--to`.
    ladder,     // A lone `-` stands for a ladder on standard input.
    solutions,  // They are files, and what follows `--` is a program with its arguments.
  };

  std::string_view name;
  std::string_view usage;  // Help shows the operands so.
  std::string_view summary;
  std::string_view requests;  // The command takes the options of these requests of the table.
  std::string_view formats;   // They stand between bars, and the first is the default.
  Runner* run;
  Operands operands = Operands::words;

  // Returns its rows of the table. That of `--format` offers the command's own formats.
  [[nodiscard]] std::vector<api::Option> options() const;
};

std::span<const Command> all_commands();

// The options of these requests name and describe a word list.
inline constexpr std::string_view kListRequests = "lists file";

// Tells whether the option may be given several times, each adding to the last.
bool repeats(const api::Option& option);

// Tells whether the option's value may be a path.
bool takes_a_file(const api::Option& option);

}  // namespace wordladder::cli
