// Gets the puzzles for `generate` and `play`. Each of those shows the notes of the set.
#pragma once

#include "api/saved_set.hpp"
#include "arguments.hpp"

namespace wordladder::cli {

struct Puzzles {
  PuzzleSet set;
  WordLists lists;  // The puzzles are played with these.
};

// Opens the saved set that the arguments name, or else sets new puzzles.
Puzzles puzzles_of(const Arguments& arguments);

}  // namespace wordladder::cli
