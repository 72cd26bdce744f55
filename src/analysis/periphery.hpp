// The greatest distance in a graph, and the pairs that lie so far apart.
#pragma once

#include "analysis/components.hpp"

namespace wordladder::detail {

// Works in two halves, so that many graphs can do the first side by side and then share the threads
// for the second, which natural languages seldom need.
class Periphery {
 public:
  Periphery(const Components& components, const Control& control);

  // In steps.
  std::uint32_t diameter(const Control& control);

  // In order, until `visit` returns false.
  void for_each_pair(const Control& control, const std::function<bool(WordId, WordId)>& visit);

 private:
  // The words of one component that bounds could not rule out.
  struct Undecided {
    std::uint32_t diameter = 0;  // As it then stood.
    std::vector<WordId> tied;    // May have a word that far away, but none farther.
    std::vector<WordId> longer;  // May have one farther.
  };
  class Bounds;

  void narrow(std::span<const WordId> component, Bounds& bounds, Bfs& bfs);
  void record(std::span<const WordId> words, std::uint32_t eccentricity);
  void sweep(std::vector<WordId> Undecided::*which, const Control& control);

  Neighbors neighbors_;
  std::uint32_t diameter_ = 0;
  std::vector<WordId> ends_;  // Known to have a word that far away. May repeat.
  std::vector<Undecided> undecided_;
};

}  // namespace wordladder::detail
