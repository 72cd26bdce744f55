// What the public calls do, once the table of options has checked their request.
#pragma once

#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

PuzzleSet set_puzzles(const Dictionary& listed, PuzzleRequest request);

// Whether the set was made with other words. A ready list changes between releases, and is still
// the same list.
bool is_another_list(const PuzzleSet& set, const Dictionary& dictionary);

// Applies those options that a saved set takes too. It is in finish.cpp.
void finish_set(PuzzleSet& set, const Dictionary& dictionary, const PuzzleRequest& request);

// These two are in sizes.cpp. The first makes `kAutoSteps` a number, and sets the puzzles.
PuzzleSet set_puzzles_that_fit(const Dictionary& dictionary, const PuzzleRequest& request);
std::vector<PuzzleSize> other_sizes(const Dictionary& dictionary, const PuzzleRequest& request);

}  // namespace wordladder::detail
