// The options that `generate` and `play` share.
#pragma once

#include <vector>

#include "arguments.hpp"

namespace wordladder::cli {

std::vector<Option> puzzle_options();

// Whether one of them names standard input.
bool puzzles_are_on_stdin(const Arguments& arguments);

// The saved set that `--set` names, or new puzzles: for the two operands, if there are any.
PuzzleSet puzzles_of(const Arguments& arguments, const WordLists& lists,
                     const Dictionary& dictionary);

}  // namespace wordladder::cli
