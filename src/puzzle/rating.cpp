#include "puzzle/rating.hpp"

#include "text/ascii.hpp"
#include "words/moves.hpp"

namespace wordladder::detail {
namespace {

// docs/puzzles.md explains the scale with these figures.
constexpr int kPerStep = 10;
constexpr int kPerDetour = 10;
constexpr int kPerVowelChange = 40;
constexpr int kPerCommonWord = 3;  // The very commonest words earn nothing.
constexpr int kPerRarerWord = 50;
constexpr int kForOneSolution = 20;
constexpr int kLeastMedium = 100;
constexpr int kLeastHard = 170;

bool is_vowel_at(const Spelling& word, std::size_t place) {
  const std::string_view letter = word[place];
  const char plain =
      is_ascii(letter[0]) ? to_lower(letter[0]) : spell(letter, {.ignore_accents = true}).text[0];
  return has("aeiou", plain) || (plain == 'y' && place > 0);
}

// Counts the places at which one end has a vowel and the other a consonant. Few words allow that
// change, so a player must hunt for them.
int vowel_changes(const Spelling& from, const Spelling& to) {
  int changes = 0;
  for (std::size_t place = 0; from.size() == to.size() && place < from.size(); ++place)
    changes += is_vowel_at(from, place) != is_vowel_at(to, place) ? 1 : 0;
  return changes;
}

int points_for(Rarity rarity) {
  if (rarity > kCommonest) return kPerRarerWord;
  return rarity > kCommonest / 2 ? kPerCommonWord : 0;
}

int points_for(const Count& solutions) {
  int points = kForOneSolution;
  for (int many = 2; points > 0 && solutions >= many; ++many) points = kForOneSolution / many;
  return points;
}

}  // namespace

Difficulty difficulty_of(int score) {
  if (score < kLeastMedium) return Difficulty::easy;
  return score < kLeastHard ? Difficulty::medium : Difficulty::hard;
}

void rate(Puzzle& puzzle, const Lexicon& words, Moves moves) {
  const Spelling from = spell(puzzle.from, words.folding());
  const Spelling to = spell(puzzle.to, words.folding());
  const std::size_t edits = moves.resize() || from.size() != to.size() ? edit_distance(from, to)
                                                                       : hamming_distance(from, to);
  puzzle.detours = std::max(0, puzzle.steps() - static_cast<int>(edits));
  puzzle.score = kPerStep * puzzle.steps() + kPerDetour * puzzle.detours +
                 kPerVowelChange * std::min(vowel_changes(from, to), puzzle.steps()) +
                 points_for(puzzle.solutions);
  for (std::size_t i = 1; words.ranked() && i + 1 < puzzle.solution.size(); ++i) {
    const WordId id = words.term(puzzle.solution[i]).id;
    puzzle.score += points_for(id == kNoWord ? kUnranked : words.rarity(id));
  }
  puzzle.difficulty = difficulty_of(puzzle.score);
}

bool can_be(Difficulty difficulty, PuzzleSize size, const Lexicon& words, Moves moves) {
  const int letters = static_cast<int>(size.letters);
  const int fewest_detours = moves.resize() ? 0 : std::max(0, size.steps - letters);
  const int least = kPerStep * size.steps + kPerDetour * fewest_detours;
  const int most = (kPerStep + kPerDetour + kPerVowelChange) * size.steps + kForOneSolution +
                   (words.ranked() ? kPerRarerWord * (size.steps - 1) : 0);
  return difficulty_of(least) <= difficulty && difficulty <= difficulty_of(most);
}

}  // namespace wordladder::detail
