// The options that `generate` and `play` share.
#pragma once

#include <vector>

#include "arguments.hpp"

namespace wordladder::cli {

std::vector<Option> puzzle_options();

// The saved set that `--set` names, or `number` new puzzles.
PuzzleSet puzzles_of(const Arguments& arguments, const Dictionary& dictionary, std::size_t number);

}  // namespace wordladder::cli
