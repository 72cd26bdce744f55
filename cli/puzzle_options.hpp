// The options that `generate` and `play` share.
#pragma once

#include <vector>

#include "arguments.hpp"

namespace wordladder::cli {

std::vector<Option> puzzle_options();

// Whether one of them names standard input.
bool puzzles_are_on_stdin(const Arguments& arguments);

// The lists that puzzles are set and played with, and the saved set that `--set` names, if any.
struct Material {
  WordLists lists;
  Dictionary dictionary;
  std::optional<Source> saved;
};

// `stdin_taken` says that the command reads standard input itself.
Material open_material(const Arguments& arguments, bool stdin_taken);

// The saved set, or new puzzles: for the two operands, if there are any.
PuzzleSet puzzles_of(const Arguments& arguments, const Material& material);

}  // namespace wordladder::cli
