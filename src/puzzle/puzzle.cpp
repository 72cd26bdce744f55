// What any puzzle or set needs, however it was made.
#include "wordladder/puzzle.hpp"

#include "dictionary/dictionary.hpp"
#include "language/sounds.hpp"
#include "puzzle/dates.hpp"
#include "puzzle/scramble.hpp"
#include "puzzle/set_puzzles.hpp"

namespace wordladder {

namespace {

bool has_whole_graphemes(const Puzzle& puzzle) {
  const std::size_t words = puzzle.solution.size();
  if (puzzle.graphemes.size() != words || puzzle.sounds.size() != words) return false;
  for (std::size_t i = 0; i < words; ++i) {
    if (detail::spelt_by(puzzle.graphemes[i]) != puzzle.solution[i] ||
        puzzle.sounds[i].size() != puzzle.graphemes[i].size())
      return false;
  }
  return true;
}

bool has_whole_scramble(const Puzzle& puzzle) {
  const std::vector<int>& places = puzzle.scramble;
  if (places.size() + 2 != puzzle.solution.size() || puzzle.steps() > detail::kMostScrambledSteps)
    return false;
  for (int place = 1; place < puzzle.steps(); ++place) {
    if (std::count(places.begin(), places.end(), place) != 1) return false;
  }
  return true;
}

}  // namespace

PuzzleSet empty_set(const Dictionary& dictionary, Moves moves) {
  const detail::Origin& origin = detail::origin_of(dictionary);
  return {.moves = moves,
          .fingerprint = dictionary.fingerprint(),
          .folding = dictionary.folding(),
          .language = dictionary.language(),
          .vocabulary = origin.ready,
          .clean = origin.clean,
          .allow_offensive = origin.allow_offensive};
}

bool detail::is_another_list(const PuzzleSet& set, const Dictionary& dictionary) {
  return !set.fingerprint.empty() && set.fingerprint != dictionary.fingerprint() &&
         !(is_ready(dictionary) && set.language == dictionary.language());
}

void require_well_formed(const Puzzle& puzzle) {
  const Ladder& solution = puzzle.solution;
  if (!puzzle.clues.empty() && puzzle.clues.size() != solution.size()) {
    throw Error("the solution has " + detail::counted(solution.size(), "word") + ", but " +
                detail::counted(puzzle.clues.size(), "clue") +
                ". There must be one clue for each word, which may be \"\".");
  }
  if (solution.empty() ? puzzle.kept
                       : solution.front() != puzzle.from || solution.back() != puzzle.to) {
    throw Error("the solution does not run from " + in_quotes(puzzle.from) + " to " +
                in_quotes(puzzle.to) + ".");
  }
  if (!(puzzle.graphemes.empty() && puzzle.sounds.empty()) && !has_whole_graphemes(puzzle)) {
    throw Error(
        "the graphemes must spell each word of the solution, and have one sound each. Mend them, "
        "or remove both.");
  }
  if (!puzzle.scramble.empty() && !has_whole_scramble(puzzle)) {
    throw Error(
        "the scramble must have the place of each word between the ends once. The first of them "
        "is 1. Mend it, or remove it.");
  }
  if (!puzzle.date.empty()) detail::parse_day(puzzle.date);
}

std::string_view to_string(Difficulty difficulty) {
  if (difficulty == Difficulty::easy) return "easy";
  return difficulty == Difficulty::medium ? "medium" : "hard";
}

std::string_view difficulty_name(const Puzzle& puzzle) {
  return puzzle.solvable() ? to_string(puzzle.difficulty) : "unsolvable";
}

Difficulty parse_difficulty(std::string_view name) {
  for (const Difficulty known : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (to_string(known) == name) return known;
  }
  throw Error(in_quotes(name) + " is not a difficulty. Choose easy, medium or hard.");
}

}  // namespace wordladder
