#include "lists.hpp"
#include "output.hpp"
#include "puzzle_options.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_generate(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  arguments.allow_one_of({"set", "number"});
  const auto number = static_cast<std::size_t>(arguments.number("number", 1).value_or(1));
  const WordLists lists = open_lists(arguments, arguments.text("set") == "-");
  const PuzzleSet set = puzzles_of(arguments, with_notes(lists.for_puzzles(), arguments), number);
  write_puzzles(set, output.style(), output.writer());
  return set.puzzles.empty() ? kNotFound : kFound;
}

}  // namespace

Command generate_command() {
  std::vector<Option> options = puzzle_options();
  options.insert(options.begin(), {"number", "N", "how many puzzles (default: 1)"});
  return {"generate",           "",      "Set fair puzzles, as a list, a saved set or a worksheet.",
          "text|json|csv|html", options, run_generate};
}

}  // namespace wordladder::cli
