// The ways to set puzzles, among which `make_puzzles` chooses. Each adds to `set`.
#pragma once

#include "puzzle/themes.hpp"

namespace wordladder::detail {

// At random, until there are `request.number`.
void add_drawn_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set);

void add_daily_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set);

void add_given_puzzles(const Dictionary& dictionary, const PuzzleRequest& request, PuzzleSet& set);

void add_practice_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                          const std::vector<std::string>& words, PuzzleSet& set);

}  // namespace wordladder::detail
