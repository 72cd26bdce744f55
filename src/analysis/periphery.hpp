// The greatest distance in a graph, and the pairs that lie so far apart.
#pragma once

#include "analysis/components.hpp"
#include "analysis/far_pairs.hpp"

namespace wordladder::detail {

class Bounds;

// The work has two stages. The constructor narrows the candidates on one thread, so many graphs can
// do that side by side. The methods sweep what is left on all threads, which natural languages
// seldom need.
class Periphery {
 public:
  Periphery(const Components& components, const Control& control);

  // The greatest distance, in steps.
  std::uint32_t diameter(const Control& control);

  // Visits the pairs that lie a diameter apart, in order, until `visit` returns false.
  void for_each_pair(const Control& control, const std::function<bool(WordId, WordId)>& visit);

 private:
  void narrow(std::span<const WordId> component, Bounds& bounds, Bfs& bfs);
  void set_aside(std::span<const WordId> component, Bounds& bounds, WorkMeter& meter);

  Neighbors neighbors_;
  FarEnds ends_;
  FarPairs undecided_{neighbors_};
};

}  // namespace wordladder::detail
