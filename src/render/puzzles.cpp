#include "game/instruction.hpp"
#include "language/sounds.hpp"
#include "puzzle/scramble.hpp"
#include "render/formats.hpp"
#include "render/sheet_document.hpp"

namespace wordladder {
namespace {

std::string puzzle_for_people(const Puzzle& puzzle, const PuzzleSet& set, const Style& style,
                              const detail::Phrases& phrases) {
  std::string text = (puzzle.date.empty() ? "" : puzzle.date + "  ") +
                     detail::as_written(puzzle.from, style.written) + " to " +
                     detail::as_written(puzzle.to, style.written);
  if (!puzzle.solvable()) return text + " has no ladder\n";
  const std::string& title = puzzle.title.empty() ? puzzle.theme : puzzle.title;
  text += " in " + detail::counted(puzzle.steps(), "step") + " (" +
          std::string(difficulty_name(puzzle)) + ")" +
          (title.empty() ? "" : ": " + printable(title)) + "\n";
  if (!puzzle.scramble.empty() && !puzzle.clues.empty()) {
    const std::vector<std::string> clues = detail::clues_as_shown(puzzle);
    for (std::size_t i = 1; i + 1 < clues.size(); ++i)
      text += "    " + std::string(1, static_cast<char>('A' + i - 1)) + ". " + printable(clues[i]) +
              "\n";
  }
  if (!puzzle.scramble.empty() || !detail::is_instructed(puzzle, set.moves))
    return text + "    " + detail::arrowed(puzzle.solution, style) + "\n";

  const Ladder& words = puzzle.solution;
  const auto instructions = instructions_along(puzzle, set, phrases);
  std::size_t word_width = 0;
  std::size_t instruction_width = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    word_width = std::max(word_width, detail::display_width(words[i]));
    instruction_width = std::max(instruction_width, detail::display_width(instructions[i]));
  }
  const auto gap_after = [](const std::string& cell, std::size_t width) {
    return std::string(2 + width - detail::display_width(cell), ' ');
  };
  for (std::size_t i = 0; i < words.size(); ++i) {
    text += "    " + highlighted(words[i == 0 ? 0 : i - 1], words[i], style) +
            gap_after(detail::as_written(words[i], style.written), word_width) +
            printable(instructions[i]);
    if (i < puzzle.clues.size())
      text += gap_after(instructions[i], instruction_width) + printable(puzzle.clues[i]);
    text.erase(text.find_last_not_of(' ') + 1) += "\n";
  }
  if (puzzle.graphemes.empty()) return text;
  return text + "    " + phrases("cards") + ": " +
         printable(detail::joined(detail::cards_for(puzzle.graphemes), ", ")) + "\n";
}

}  // namespace

void write_puzzles(const PuzzleSet& set, const Style& style, const Writer& writer) {
  if (style.format == Format::json) return writer(to_json(set));
  if (style.format == Format::pdf || style.format == Format::html || style.format == Format::svg)
    return writer(page::printed(set, style));
  if (style.format == Format::text && style.terminal) {
    const Style for_people = detail::in_letters_of(set, style);
    const detail::Phrases phrases(set.language);
    for (const Puzzle& puzzle : set.puzzles)
      writer(puzzle_for_people(puzzle, set, with_written_words(for_people, puzzle), phrases));
    return;
  }
  const auto any = [&](auto has) {
    return std::any_of(set.puzzles.begin(), set.puzzles.end(), has);
  };
  const bool dated = any([](const Puzzle& puzzle) { return !puzzle.date.empty(); });
  const bool clued = any([](const Puzzle& puzzle) { return !puzzle.clues.empty(); });
  const bool titled = any([](const Puzzle& puzzle) { return !puzzle.title.empty(); });
  std::vector<std::string> columns{"from", "to", "steps", "difficulty", "solution"};
  if (dated) columns.insert(columns.end(), {"date", "theme"});
  if (clued) columns.emplace_back("clues");
  if (titled) columns.emplace_back("title");
  RowWriter rows(columns, style.format, writer);
  for (const Puzzle& puzzle : set.puzzles) {
    std::vector<RowWriter::Cell> row{puzzle.from, puzzle.to,
                                     puzzle.solvable() ? std::to_string(puzzle.steps()) : "",
                                     std::string(difficulty_name(puzzle)), puzzle.solution};
    if (dated) row.insert(row.end(), {puzzle.date, printable(puzzle.theme)});
    if (clued) row.emplace_back(printable(detail::joined(detail::clues_as_shown(puzzle), " | ")));
    if (titled) row.emplace_back(printable(puzzle.title));
    rows.write(row);
  }
}

}  // namespace wordladder
