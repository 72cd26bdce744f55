// How the classic search went, for those who study it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "wordladder/ladders.hpp"

namespace wordladder {

/// A search grows from both ends, a level at a time, until some word is on both sides. Then it
/// reads the ladders back from those words to each end.
struct Trace {
  struct Level {
    enum class Side { from, to };

    Side side = Side::from;          ///< The end whose side grew.
    int depth = 0;                   ///< Steps from that end.
    std::vector<std::string> words;  ///< The words first reached here, in code-point order.
  };

  Ladders ladders;

  /// The levels, in the order in which they were grown. There are none if the ends are the same or
  /// one move apart, or if the rules alone show that there is no ladder.
  std::vector<Level> levels;

  /// The words at which the two sides met.
  std::vector<std::string> met;

  /// For each place between the ends, the words that some shortest ladder has there.
  std::vector<std::vector<std::string>> kept;
};

}  // namespace wordladder
