#include "puzzle/difficulty.hpp"

namespace wordladder {
namespace detail {
namespace {

bool is_vowel_at(const Spelling& word, std::size_t place) {
  const std::string_view letter = word[place];
  if (is_ascii(letter[0])) return has("aeiou", letter[0]) || (letter == "y" && place > 0);
  return has("aeiou", spell(letter, {.ignore_accents = true}).text[0]);
}

// The places at which one end has a vowel and the other a consonant. Few words allow that change,
// so a player must hunt for them.
int vowel_shifts(const Spelling& from, const Spelling& to) {
  int shifts = 0;
  for (std::size_t p = 0; from.size() == to.size() && p < from.size(); ++p)
    shifts += is_vowel_at(from, p) != is_vowel_at(to, p) ? 1 : 0;
  return shifts;
}

// A user's own list keeps this scale, since a seed and a difficulty name its puzzles.
int score_on_own_list(int detours, const Obstacles& obstacles) {
  return 2 * detours + (obstacles.lone ? 1 : 0) + std::min(obstacles.uncommon, 1);
}

int score_on_ready_list(int detours, int shifts, std::size_t letters, const Obstacles& obstacles) {
  // Ends that are further apart than they have letters mostly differ in their vowels' places too.
  const int usual_shifts = std::max(0, obstacles.steps - static_cast<int>(letters)) / 2;
  const int usual_uncommon = 1 + obstacles.steps / 4;
  // A short ladder, or one of long words, seldom has a second solution.
  const bool is_usually_lone = obstacles.steps <= 3 || letters >= 5;
  return detours + std::max(0, shifts - usual_shifts) + (obstacles.uncommon > 0 ? 2 : 0) +
         (obstacles.uncommon > usual_uncommon ? 1 : 0) +
         (obstacles.lone && !is_usually_lone ? 1 : 0);
}

}  // namespace

void rate(Puzzle& puzzle, const FairWords& fair, const Obstacles& obstacles) {
  const Spelling from = spell(puzzle.from, fair.words().folding());
  const Spelling to = spell(puzzle.to, fair.words().folding());
  const std::size_t letters = std::max(from.size(), to.size());
  const std::size_t edits =
      fair.request().moves.resize() ? edit_distance(from, to) : hamming_distance(from, to);
  const int direct = std::min(obstacles.steps, static_cast<int>(letters));
  puzzle.detours = std::max(0, direct - static_cast<int>(edits));
  puzzle.score =
      is_ready(fair.dictionary())
          ? score_on_ready_list(puzzle.detours, vowel_shifts(from, to), letters, obstacles)
          : score_on_own_list(puzzle.detours, obstacles);
  puzzle.difficulty = static_cast<Difficulty>(std::min(puzzle.score / 2, 2));
}

int highest_score(const FairWords& fair, std::size_t letters, int steps) {
  const Moves moves = fair.request().moves;
  // Ends that differ in one letter are one step apart, if letters may be changed.
  const int fewest_edits = moves.change && !moves.resize() && steps > 1 ? 2 : 1;
  const int direct = moves.resize() ? steps : std::min(steps, static_cast<int>(letters));
  const int detours = std::max(0, direct - fewest_edits);
  const Obstacles worst{steps, true, fair.has_commonest() ? steps - 1 : 0};
  if (!is_ready(fair.dictionary())) return score_on_own_list(detours, worst);
  return score_on_ready_list(detours, moves == Moves() ? direct : static_cast<int>(letters),
                             letters, worst);
}

}  // namespace detail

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
