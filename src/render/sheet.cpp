// Decides what a worksheet tells its pupil, and how much help she gets.
#include "render/sheet.hpp"

#include "words/moves.hpp"

namespace wordladder::page {
namespace {

std::size_t count_with(bool Support::*kind, const Sheet& sheet) {
  std::size_t count = 0;
  for (const Puzzle* puzzle : sheet.puzzles) count += Support(*puzzle, sheet).*kind ? 1 : 0;
  return count;
}

bool all_have(bool Support::*kind, const Sheet& sheet) {
  return count_with(kind, sheet) == sheet.puzzles.size();
}

std::string rule_of(const Sheet& sheet) {
  const detail::Phrases& phrases = sheet.phrases;
  const bool is_any_scrambled = count_with(&Support::is_scrambled, sheet) > 0;
  if (!is_any_scrambled && all_have(&Support::has_clues, sheet)) return phrases("task-with-clues");
  if (all_have(&Support::has_instructions, sheet)) return phrases("task-with-instructions");
  if (all_have(&Support::is_dictated, sheet)) return phrases("task-dictated");
  if (sheet.set.moves.any) return phrases("task-with-any-step");
  std::string ways;
  detail::for_each_move(sheet.set.moves, [&](const detail::Move& move) {
    const std::string way = phrases("rule-" + std::string(move.name));
    ways += ways.empty() ? way : phrases("or", way);
  });
  if (is_any_scrambled) return phrases("task-scrambled") + " " + phrases("task", ways);
  return phrases("task", ways) + (sheet.set.moves.resize() ? " " + phrases("loose-rows") : "");
}

}  // namespace

Sheet::Sheet(const PuzzleSet& whole, const Style& how)
    : set(whole),
      style(detail::in_letters_of(set, how)),
      phrases(set.language),
      title(set.title.empty() ? phrases("title") : set.title),
      has_sections(style.book &&
                   std::all_of(set.puzzles.begin(), set.puzzles.end(), [](const Puzzle& each) {
                     return each.date.empty() && each.graphemes.empty();
                   })) {
  // A book goes through the set once for each of its sections.
  for (const Difficulty section : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    for (const Puzzle& puzzle : set.puzzles) {
      if (puzzle.solvable() && (!has_sections || puzzle.difficulty == section))
        puzzles.push_back(&puzzle);
    }
    if (!has_sections) break;
  }
}

std::string Sheet::task() const {
  const bool is_up = style.bottom_up;
  const bool has_goal =
      !all_have(&Support::has_clues, *this) && !all_have(&Support::hides_last, *this);
  const char* way =
      has_goal ? (is_up ? "bottom-to-top" : "top-to-bottom") : (is_up ? "from-bottom" : "from-top");
  return (all_have(&Support::is_scrambled, *this) ? "" : phrases(way)) + " " + rule_of(*this) +
         " " + phrases("task-note");
}

Support::Support(const Puzzle& puzzle, const Sheet& sheet)
    : is_dictated(!puzzle.graphemes.empty()),
      has_clues(!puzzle.clues.empty()),
      is_scrambled(has_clues && !puzzle.scramble.empty()),
      hides_last(is_dictated || sheet.style.hide_last),
      has_instructions(
          !puzzle.solution.empty() && !is_scrambled &&
          sheet.style.instructions.value_or(!is_dictated && (has_clues || sheet.set.moves.any))) {
  const bool lacks_a_clue =
      !has_clues ||
      std::count(puzzle.clues.begin() + 1,
                 puzzle.clues.end() - (hides_last || puzzle.clues.size() < 2 ? 0 : 1), "") > 0;
  const bool needs_these_words = !puzzle.practice.empty() || hides_last || sheet.set.moves.any;
  has_bank = !puzzle.solution.empty() &&
             sheet.style.word_bank.value_or(needs_these_words && lacks_a_clue && !is_dictated);
}

}  // namespace wordladder::page
