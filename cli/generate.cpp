#include "output.hpp"
#include "puzzles.hpp"
#include "status.hpp"

namespace wordladder::cli {

ExitCode run_generate(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  const PuzzleSet set = puzzles_of(arguments).set;
  for (const Message& message : set.notes) note(arguments.worded(message));
  write_puzzles(set, api::with_worksheet_options(output.style(), arguments), output.writer());
  const bool lacks_a_pair = arguments.has("pairs") && !set.left_out.empty();
  return set.puzzles.empty() || lacks_a_pair ? kNotFound : kFound;
}

}  // namespace wordladder::cli
