// Breadth-first search from one word, under any moves.
#pragma once

#include <cstddef>
#include <limits>

#include "search/two_ended.hpp"

namespace wordladder::detail {

struct Reach {
  Direction direction = Direction::forward;
  std::size_t most_steps = std::numeric_limits<std::size_t>::max();
  std::size_t most_words = std::numeric_limits<std::size_t>::max();  // Stops a level after this.
};

// The listed words at 1, 2, … steps from `start`, each level in no order.
Layers levels_around(const Term& start, Navigator& navigator, const Control& control,
                     Reach reach = {});

inline std::size_t words_in(const Layers& levels) {
  std::size_t words = 0;
  for (const auto& level : levels) words += level.size();
  return words;
}

}  // namespace wordladder::detail
