// What a command is. Help, the manual page and shell completions are all made from these.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace wordladder::cli {

class Arguments;
class Output;

enum ExitCode { kFound = 0, kNotFound = 1, kFailed = 2 };

struct Option {
  std::string_view name;   // A literal, so that it ends with a zero byte.
  std::string_view value;  // Its name in help, or choices separated by `|`; empty for a flag.
  std::string_view help;
  char letter = '\0';
  bool repeats = false;
};

struct Command {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::string_view formats;  // Separated by `|`, the default first; empty if it writes none.
  std::vector<Option> options;
  ExitCode (*run)(const Arguments&, Output&);

  // Its own, then those that say how to write results and how to read the word list.
  [[nodiscard]] std::vector<Option> all_options() const;
};

inline constexpr Option kRequireListedOption{"require-listed", "none|to|both",
                                             "the ends that must be in the list"};

inline constexpr Option kEffortOption{"effort", "N",
                                      "give up after N million tries (default: 20; 0: never)"};
inline constexpr Option kProblemOption{
    "problem", "FILE", "take the ends, the list and the rule from a pasted exercise"};

// What says how a file is written.
inline constexpr std::array<Option, 9> kFileOptions{{
    {"read-as", "FORMAT", "lines, words, definitions, table, code or another, if not told rightly"},
    {"separator", "CHAR",
     "what parts the columns: a character, or tab, space, comma, semicolon, bar"},
    {"skip", "N", "the number of lines above the header or the words"},
    {"header", "", "the first row is a header"},
    {"no-header", "", "the first row is not a header"},
    {"column", "NAME", "the name or number of the words' column, or all"},
    {"encoding", "NAME", "the file's encoding, if it is not told rightly"},
    {"frequency", "COLUMN", "the column that says how common each word is"},
    {"ranked", "", "the list has its commonest words first"},
}};

inline bool is_file_option(std::string_view name) {
  return std::any_of(kFileOptions.begin(), kFileOptions.end(),
                     [&](const Option& option) { return option.name == name; });
}

Option moves_option();
std::vector<Option> list_options();

Command solve_command();
Command words_command();
Command define_command();
Command neighbors_command();
Command explore_command();
Command stats_command();
Command export_command();
Command generate_command();
Command check_command();
Command hint_command();
Command play_command();

// Functions, so that a run builds only what it needs.
inline constexpr std::array kCommands{solve_command,     words_command,    define_command,
                                      neighbors_command, explore_command,  stats_command,
                                      export_command,    generate_command, check_command,
                                      hint_command,      play_command};

}  // namespace wordladder::cli
