#include "puzzle/rating.hpp"

#include "text/ascii.hpp"
#include "words/moves.hpp"

namespace wordladder::detail {
namespace {

// docs/puzzles.md explains the scale with these figures.
constexpr int kPerStep = 10;
constexpr int kPerDetour = 10;
constexpr int kPerSwap = 40;
constexpr int kPerCommonWord = 3;  // The commonest few thousand words earn nothing.
constexpr int kPerUncommonWord = 50;
constexpr int kForOneSolution = 20;
constexpr int kLeastMedium = 100;
constexpr int kLeastHard = 170;

Difficulty difficulty_of(int score) {
  if (score < kLeastMedium) return Difficulty::easy;
  return score < kLeastHard ? Difficulty::medium : Difficulty::hard;
}

bool is_vowel_at(const Spelling& word, std::size_t place) {
  const std::string_view letter = word[place];
  if (is_ascii(letter[0])) return has("aeiou", letter[0]) || (letter == "y" && place > 0);
  return has("aeiou", spell(letter, {.ignore_accents = true}).text[0]);
}

// Counts the places at which one end has a vowel and the other a consonant. Few words allow that
// change, so a player must hunt for them.
int swaps_between(const Spelling& from, const Spelling& to) {
  int swaps = 0;
  for (std::size_t place = 0; from.size() == to.size() && place < from.size(); ++place)
    swaps += is_vowel_at(from, place) != is_vowel_at(to, place) ? 1 : 0;
  return swaps;
}

int points_for(Rarity rarity) {
  if (rarity > kCommonest) return kPerUncommonWord;
  return rarity > kCommonest / 2 ? kPerCommonWord : 0;
}

int points_for(const Count& solutions) {
  int points = kForOneSolution;
  for (int many = 2; points > 0 && solutions >= many; ++many) points = kForOneSolution / many;
  return points;
}

}  // namespace

void rate(Puzzle& puzzle, const Lexicon& words, Moves moves) {
  const Spelling from = spell(puzzle.from, words.folding());
  const Spelling to = spell(puzzle.to, words.folding());
  const std::size_t edits = moves.resize() ? edit_distance(from, to) : hamming_distance(from, to);
  puzzle.detours = std::max(0, puzzle.steps() - static_cast<int>(edits));
  puzzle.score = kPerStep * puzzle.steps() + kPerDetour * puzzle.detours +
                 kPerSwap * swaps_between(from, to) + points_for(puzzle.solutions);
  for (std::size_t i = 1; words.ranked() && i + 1 < puzzle.solution.size(); ++i) {
    const WordId id = words.term(puzzle.solution[i]).id;
    puzzle.score += points_for(id == kNoWord ? kUnranked : words.rarity(id));
  }
  puzzle.difficulty = difficulty_of(puzzle.score);
}

bool can_be(Difficulty difficulty, PuzzleSize size, const Lexicon& words, Moves moves) {
  const int letters = static_cast<int>(size.letters == 0 ? kMaxLetters : size.letters);
  const int fewest_detours = moves.resize() ? 0 : std::max(0, size.steps - letters);
  const int least = kPerStep * size.steps + kPerDetour * fewest_detours;
  // A change of one letter makes at most one swap, and no step is both a swap and a detour.
  const int for_changes = moves == Moves() ? std::max(kPerSwap, kPerDetour) * size.steps
                                           : kPerDetour * size.steps + kPerSwap * letters;
  const int most = kPerStep * size.steps + for_changes + kForOneSolution +
                   (words.ranked() ? kPerUncommonWord * (size.steps - 1) : 0);
  return difficulty_of(least) <= difficulty && difficulty <= difficulty_of(most);
}

}  // namespace wordladder::detail
