// The third stage: one scale of difficulty, for every list and every size.
#pragma once

#include "wordladder/puzzle_request.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

Difficulty difficulty_of(int score);

// Fills in the detours, the score and the difficulty of a puzzle that has a solution.
void rate(Puzzle& puzzle, const Lexicon& words, Moves moves);

// False if the scale alone shows that no fair puzzle of this size has the difficulty.
bool can_be(Difficulty difficulty, PuzzleSize size, const Lexicon& words, Moves moves);

}  // namespace wordladder::detail
