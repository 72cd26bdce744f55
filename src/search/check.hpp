// Whether each word of a ladder may follow the one before.
#pragma once

#include <functional>

#include "wordladder/game.hpp"

namespace wordladder::detail {

// `ladder` is normalised. The verdict has no par.
Verdict check_steps(Ladder ladder, Moves moves, const Folding& folding,
                    const std::function<bool(const std::string&)>& is_word);

// The fewest steps between the ends of a valid ladder, given the words in the shortest that a
// search finds. One that takes any step may beat that, or be the only one.
inline int par_of(int shortest, const Ladder& ladder) {
  const auto own = static_cast<int>(ladder.size());
  return (shortest == 0 ? own : std::min(shortest, own)) - 1;
}

// A puzzle's moves in letters. One sound may be several, so a phonics chain may take any step.
inline Moves moves_of(const Puzzle& puzzle, Moves moves) {
  moves.any |= !puzzle.graphemes.empty();
  return moves;
}

// Why `next` cannot follow `before`, which is empty for a first word; empty if it can.
std::string fault_of_step(const std::string& before, const std::string& next, Moves moves,
                          const Folding& folding, bool is_used, bool is_word);

}  // namespace wordladder::detail
