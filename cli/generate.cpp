#include "output.hpp"
#include "puzzles.hpp"
#include "status.hpp"

namespace wordladder::cli {

ExitCode run_generate(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  const Style style = api::with_worksheet_options(output.style(), arguments);
  if (style.format == Format::pdf && style.terminal)
    throw Error("a PDF cannot be shown in a terminal. Name a file, as in -o sheet.pdf.");
  PuzzleSet set = puzzles_of(arguments).set;
  for (const Message& message : set.notes) note(arguments.worded(message));
  if (style.format == Format::svg && !set.puzzles.empty()) {
    if (set.puzzles.size() > 1 && !arguments.has("puzzle")) {
      throw Error("a picture shows one puzzle, and this set has " +
                  std::to_string(set.puzzles.size()) + ". Choose one with --puzzle N.");
    }
    set.puzzles = {set.puzzles[api::chosen_place(arguments, set)]};
  }
  if (style.format != Format::svg || !set.puzzles.empty())
    write_puzzles(set, style, output.writer());
  const bool lacks_a_pair = arguments.has("pairs") && !set.left_out.empty();
  return set.puzzles.empty() || lacks_a_pair ? kNotFound : kFound;
}

}  // namespace wordladder::cli
