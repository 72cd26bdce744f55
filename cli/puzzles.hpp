// Gets the puzzles for `generate` and `play`. Each of those shows the notes of the set.
#pragma once

#include "arguments.hpp"

namespace wordladder::cli {

struct Puzzles {
  PuzzleSet set;
  WordLists lists;  // The puzzles are played with these.
};

// Opens the saved set that the arguments name, or else sets new puzzles.
Puzzles puzzles_of(const Arguments& arguments);

// The place in `set` of the puzzle that --puzzle names, or of the first.
std::size_t chosen_place(const Arguments& arguments, const PuzzleSet& set);

}  // namespace wordladder::cli
