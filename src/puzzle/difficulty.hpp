// Scores a puzzle's difficulty. docs/puzzles.md has the tables.
#pragma once

#include "puzzle/fair_words.hpp"

namespace wordladder::detail {

// What a player meets on the way.
struct Obstacles {
  int steps = 0;
  bool lone = false;  // There are not two fair solutions.
  int uncommon = 0;   // The words between the ends that are not among the commonest.
};

// Fills in the detours and the score.
void rate(Puzzle& puzzle, const FairWords& fair, const Obstacles& obstacles);

// The highest that `rate` could give, by the rules alone.
int highest_score(const FairWords& fair, std::size_t letters, int steps);

}  // namespace wordladder::detail
