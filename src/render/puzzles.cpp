#include "game/instruction.hpp"
#include "render/formats.hpp"

namespace wordladder {
namespace {

std::string puzzle_for_people(const Puzzle& puzzle, const PuzzleSet& set, const Style& style,
                              const detail::Phrases& phrases) {
  std::string text =
      (puzzle.date.empty() ? "" : puzzle.date + "  ") + puzzle.from + " to " + puzzle.to;
  if (!puzzle.solvable()) return text + " has no ladder\n";
  text += " in " + detail::counted(puzzle.steps(), "step") + " (" +
          std::string(difficulty_name(puzzle)) + ")" +
          (puzzle.theme.empty() ? "" : ": " + printable(puzzle.theme)) + "\n";
  if (puzzle.clues.empty()) return text + "    " + detail::arrowed(puzzle.solution, style) + "\n";

  const Ladder& words = puzzle.solution;
  const auto instructions = instructions_along(words, set.moves, set.folding.digraphs, phrases);
  std::size_t word_width = 0;
  std::size_t instruction_width = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    word_width = std::max(word_width, detail::display_width(words[i]));
    instruction_width = std::max(instruction_width, detail::display_width(instructions[i]));
  }
  const auto gap_after = [](const std::string& cell, std::size_t width) {
    return std::string(2 + width - detail::display_width(cell), ' ');
  };
  for (std::size_t i = 0; i < words.size() && i < puzzle.clues.size(); ++i) {
    text += "    " + highlighted(words[i == 0 ? 0 : i - 1], words[i], style) +
            gap_after(words[i], word_width) + instructions[i] +
            gap_after(instructions[i], instruction_width) + printable(puzzle.clues[i]) + "\n";
  }
  return text;
}

}  // namespace

void write_puzzles(const PuzzleSet& set, const Style& style, const Writer& writer) {
  if (style.format == Format::json) return writer(to_json(set));
  if (style.format == Format::html) return writer(detail::worksheet(set, style.word_bank));
  if (style.format == Format::text && style.terminal) {
    const detail::Phrases phrases(set.language);
    for (const Puzzle& puzzle : set.puzzles) writer(puzzle_for_people(puzzle, set, style, phrases));
    return;
  }
  const auto any = [&](auto has) {
    return std::any_of(set.puzzles.begin(), set.puzzles.end(), has);
  };
  const bool dated = any([](const Puzzle& puzzle) { return !puzzle.date.empty(); });
  const bool clued = any([](const Puzzle& puzzle) { return !puzzle.clues.empty(); });
  std::vector<std::string> columns{"from", "to", "steps", "difficulty", "solution"};
  if (dated) columns.insert(columns.end(), {"date", "theme"});
  if (clued) columns.emplace_back("clues");
  RowWriter rows(columns, style.format, writer);
  for (const Puzzle& puzzle : set.puzzles) {
    std::vector<RowWriter::Cell> row{puzzle.from, puzzle.to,
                                     puzzle.solvable() ? std::to_string(puzzle.steps()) : "",
                                     std::string(difficulty_name(puzzle)), puzzle.solution};
    if (dated) row.insert(row.end(), {puzzle.date, printable(puzzle.theme)});
    if (clued) row.emplace_back(printable(detail::joined(puzzle.clues, " | ")));
    rows.write(row);
  }
}

}  // namespace wordladder
