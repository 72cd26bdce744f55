#include "command.hpp"

#include <array>

namespace wordladder::cli {
namespace {

// clang-format off
constexpr auto kCommands = std::to_array<Command>({
  {"solve", "FROM TO", "Find the shortest ladders between two words, or for a file of pairs.",
   "solve rules output threads help lists file", "text|json|csv|dot|svg", run_solve},
  {"words", "", "Print the word list as it was read, or a report on reading it.",
   "words output threads help lists file", "text|json|csv", run_words},
  {"define", "WORD...", "Say what words mean, commonest sense first.",
   "define output threads help lists file", "text|json|csv", run_define},
  {"neighbors", "WORD", "List the words one move away.",
   "moves output threads help lists file", "text|json|csv", run_neighbors},
  {"explore", "WORD", "Show the words at each distance from a word, and the farthest.",
   "explore moves output threads help lists file", "text|json|csv|dot|svg", run_explore},
  {"stats", "", "Measure the whole graph: components, hubs and the longest ladder.",
   "stats moves output threads help lists file", "text|json|csv|svg", run_stats},
  {"export", "", "Write the graph, or a table of distances, for other tools.",
   "export moves output threads help lists file", "csv|graphml|dot|json|text", run_export},
  {"generate", "", "Set fair puzzles, as a list, a saved set, a worksheet or a book.",
   "puzzles generate worksheet picture output threads help lists file", "text|json|csv|pdf|html|svg", run_generate},
  {"check", "WORD...", "Say whether ladders are valid and at par, or grade an exercise.",
   "check moves output threads help lists file", "text|json", run_check, Command::Operands::ladder},
  {"hint", "WORD... TARGET", "Give a hint, or the next word, for the ladder so far.",
   "hint moves output threads help lists file", "text|json", run_hint, Command::Operands::ladder},
  {"play", "[FROM TO]", "Play a new puzzle, today's, a given pair or a saved set.",
   "puzzles play threads help lists file", "", run_play, Command::Operands::ends},
  {"judge", "FILE... | -- COMMAND...", "Test solutions of the exercise, and find a smallest failing case.",
   "judge output help", "text|json|csv", run_judge, Command::Operands::solutions},
  {"cases", "-o DIR", "Write test cases of the exercise, and their answers, to a folder.",
   "cases help", "", run_cases},
});
// clang-format on

}  // namespace

std::span<const Command> all_commands() { return kCommands; }

std::vector<api::Option> Command::options() const {
  std::vector<api::Option> rows;
  const std::vector<const api::Option*> used = api::options_of(requests, kCaller);
  rows.reserve(used.size());
  for (const api::Option* option : used) {
    api::Option& row = rows.emplace_back(*option);
    if (row.name != "format") continue;
    row.type = api::Type::choice;
    row.value = formats;
    row.usual = formats.substr(0, formats.find('|'));
  }
  return rows;
}

bool repeats(const api::Option& option) {
  // A field of a puzzle request has room for one list.
  const bool has_field = option.field.index() != 0;
  return option.type == api::Type::words || (option.type == api::Type::list && !has_field) ||
         option.name == "for";
}

bool takes_a_file(const api::Option& option) {
  using enum api::Type;
  return option.type == list || option.type == theme || option.type == file ||
         option.type == ladders;
}

}  // namespace wordladder::cli
