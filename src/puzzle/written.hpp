// Gives a puzzle its words as they are written, in a language whose games drop accents or capitals.
#pragma once

#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

// Gives the usual spellings to a puzzle that has none.
void add_written(Puzzle& puzzle, const Dictionary& dictionary);

// The same for a new set. A setter who types accents or capitals gets the spellings that she typed:
// `pâté`, and not `pâte`.
void add_written(PuzzleSet& set, const Dictionary& dictionary, const PuzzleRequest& request);

// Drops the written words if the solution has been edited without them.
void forget_stale_written(Puzzle& puzzle);

}  // namespace wordladder::detail
