// Breadth-first search from both ends, a whole level at a time, on the side with fewer words.
//
// The search runs among listed words only: each end's neighbours are its first level, so an end
// need not be listed. Once the sides meet, walking outward from the meeting words along falling
// depths gives exactly the words that lie on a shortest ladder, with no dead end among them.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "graph/navigator.hpp"
#include "pulse.hpp"
#include "search/marks.hpp"

namespace wordladder::detail {

// The words that may stand between the ends.
struct Passable {
  std::vector<WordId> blocked;
  Rarity ceiling = kAnyRarity;
};

// For each place between the ends, the words that some shortest ladder has there.
using Layers = std::vector<std::vector<WordId>>;

class TwoEndedSearch {
 public:
  explicit TwoEndedSearch(Navigator& navigator) : navigator_(navigator) {}

  // Returns the length of the shortest ladders, or 0; `from` and `to` must differ. Fills `layers`
  // if it is given.
  int run(const Term& from, const Term& to, const Passable& passable, Pulse& pulse,
          Layers* layers = nullptr);

 private:
  struct Side {
    Direction direction;
    std::uint32_t parity;  // A word's mark is twice its depth, plus its side's parity.
    std::uint32_t depth = 0;
    std::vector<WordId> frontier;
    Marks opened;
  };

  template <class ForEachNeighbor>
  void advance(Side& side, ForEachNeighbor for_each_neighbor);
  void trace(Layers& layers, std::size_t meeting, Pulse& pulse);

  Navigator& navigator_;
  Rarity ceiling_ = kAnyRarity;
  Marks marks_;
  std::array<Side, 2> sides_{Side{Direction::forward, 0, 0, {}, {}},
                             Side{Direction::backward, 1, 0, {}, {}}};
  std::vector<WordId> next_;
  std::vector<WordId> met_;
};

}  // namespace wordladder::detail
