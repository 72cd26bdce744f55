// Puts the clues between a ladder's ends out of order, so that the solver must order the answers.
#pragma once

#include "wordladder/puzzle.hpp"

namespace wordladder::detail {

// Two clues are the fewest that can be out of order, and each is labelled with a letter.
inline constexpr int kFewestScrambledSteps = 3;
inline constexpr int kMostScrambledSteps = 27;

// Says why the puzzle cannot be scrambled, or is empty. It can be if no other order of its words
// makes a ladder between the same ends.
std::string fault_in_scrambling(const Puzzle& puzzle, Moves moves, const Folding& folding);

// Gives each puzzle its `scramble`, or else adds a note. The order depends only on the words.
void scramble(PuzzleSet& set);

// The puzzle's clues as the solver sees them.
std::vector<std::string> clues_as_shown(const Puzzle& puzzle);

}  // namespace wordladder::detail
