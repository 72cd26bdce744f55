#include "puzzle/pipeline.hpp"

#include "puzzle/rating.hpp"
#include "search/check.hpp"

namespace wordladder::detail {

Pipeline::Made Pipeline::between(std::string_view from, std::string_view to) {
  const Rules rules{.moves = request().moves};
  const Ladders shortest = solver_.solve(from, to, rules);
  if (shortest.empty()) return {};
  FamiliarLadder ladder =
      familiar_ladder(shortest, rules, [&](WordId id) { return fair_.strangeness(id); });
  return {rated(shortest, std::move(ladder.words)), ladder.strangest};
}

Puzzle Pipeline::along(Ladder ladder, const Phonics* phonics) {
  const Ladders shortest = solver_.solve(ladder.front(), ladder.back(), {request().moves});
  Puzzle puzzle = rated(shortest, std::move(ladder));
  puzzle.kept = true;
  if (phonics != nullptr) phonics->annotate(puzzle);
  return puzzle;
}

Puzzle Pipeline::rated(const Ladders& shortest, Ladder solution) const {
  const int par = par_of(shortest.length(), solution);
  Puzzle puzzle{shortest.from(), shortest.to(), par, std::move(solution),
                par == shortest.length() - 1 ? shortest.count() : Count(1)};
  puzzle.kept = puzzle.steps() > puzzle.par;
  rate(puzzle, words(), request().moves);
  return puzzle;
}

}  // namespace wordladder::detail
