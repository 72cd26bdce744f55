// What the public calls do, once the table of options has checked their request.
#pragma once

#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

PuzzleSet set_puzzles(const Dictionary& listed, PuzzleRequest request);

// These two are in sizes.cpp. The first makes `kAutoSteps` a number, and sets the puzzles.
PuzzleSet set_puzzles_that_fit(const Dictionary& dictionary, const PuzzleRequest& request);
std::vector<PuzzleSize> other_sizes(const Dictionary& dictionary, const PuzzleRequest& request);

}  // namespace wordladder::detail
