#include "render/formats.hpp"

namespace wordladder {

void write_puzzles(const PuzzleSet& set, const Style& style, const Writer& writer) {
  if (style.format == Format::json) return writer(to_json(set));
  if (style.format == Format::html) return writer(detail::worksheet(set));
  if (style.format == Format::text && style.terminal) {
    for (const Puzzle& puzzle : set.puzzles) {
      writer(puzzle.from + " to " + puzzle.to + " in " + detail::counted(puzzle.par, "step") +
             " (" + std::string(to_string(puzzle.difficulty())) + ")\n    " +
             detail::arrowed(puzzle.solution, style) + "\n");
    }
    return;
  }
  RowWriter rows({"from", "to", "steps", "difficulty", "solution"}, style.format, writer);
  for (const Puzzle& puzzle : set.puzzles) {
    rows.write({puzzle.from, puzzle.to, static_cast<std::uint64_t>(puzzle.par),
                std::string(to_string(puzzle.difficulty())), puzzle.solution});
  }
}

}  // namespace wordladder
