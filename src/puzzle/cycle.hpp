// A long cycle of different puzzles, for the days that no written calendar covers.
//
// Fair pairs are gathered into a pool, and each hashes to a place in the cycle. So the cycle
// depends on the words alone, and not on which days are asked for. It is made from the list as it
// was before any word was excluded, because losing a word would make some other pairs fair. A place
// whose puzzle holds an excluded word then takes one of the pairs left over.
#pragma once

#include "puzzle/end_finder.hpp"
#include "puzzle/pipeline.hpp"

namespace wordladder::detail {

// It is plain data, so that a dictionary can keep it.
struct Cycle {
  // A start, and one of its other ends, as `EndFinder` gives them.
  using Place = std::optional<std::pair<WordId, WordId>>;

  // Any turn will do, since the cycle comes round. Empty if there is no puzzle for that place.
  [[nodiscard]] Place at(std::int64_t turn) const {
    const std::int64_t size = std::ssize(places);
    return size == 0 ? Place() : places[static_cast<std::size_t>((turn % size + size) % size)];
  }

  std::vector<Place> places;
  bool complete = true;
};

using IsExcluded = std::function<bool(const Puzzle&)>;

// No puzzle has ends that are `taken`. `is_excluded` is empty if no word is.
Cycle make_cycle(Pipeline& pipeline, EndFinder& finder, const std::vector<PuzzleSize>& sizes,
                 std::set<Ends> taken, const IsExcluded& is_excluded);

Puzzle puzzle_of(Pipeline& pipeline, const EndFinder& finder, std::pair<WordId, WordId> ends);

}  // namespace wordladder::detail
