#include "output.hpp"
#include "puzzles.hpp"
#include "status.hpp"

namespace wordladder::cli {

ExitCode run_generate(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  const PuzzleSet set = puzzles_of(arguments).set;
  for (const Message& message : set.notes) note(arguments.worded(message));
  Style style = output.style();
  style.word_bank = arguments.has("word-bank");
  style.digraphs = set.folding.digraphs;
  write_puzzles(set, style, output.writer());
  const bool lacks_a_pair = arguments.has("pairs") && !set.left_out.empty();
  return set.puzzles.empty() || lacks_a_pair ? kNotFound : kFound;
}

}  // namespace wordladder::cli
