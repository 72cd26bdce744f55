// The first stage: the sources of candidates. Each puts its own through a `Pipeline` into `set`.
#pragma once

#include "puzzle/themes.hpp"

namespace wordladder::detail {

// For a message: "5 steps", or "4 to 6 steps".
inline std::string counted_range(Range range, const std::string& noun) {
  return (range.least < range.most ? std::to_string(range.least) + " to " : "") +
         counted(range.most, noun);
}

// Adds puzzles between ends that are drawn by the request's seed, until the set has its number.
void add_drawn_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set);

void add_daily_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set);

void add_given_puzzles(const Dictionary& dictionary, const PuzzleRequest& request, PuzzleSet& set);

void add_practice_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                          const std::vector<std::string>& words, PuzzleSet& set);

}  // namespace wordladder::detail
