// The greatest distance in a graph, and the pairs that lie so far apart.
#pragma once

#include "analysis/components.hpp"

namespace wordladder::detail {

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
  // The words of one component that bounds could not rule out.
  struct Undecided {
    std::uint32_t diameter = 0;  // The greatest distance known when these were set aside.
    std::vector<WordId> tied;    // These may be that far from some word, but no farther.
    std::vector<WordId> longer;  // These may be farther than that from some word.
  };
  class Bounds;

  void narrow(std::span<const WordId> component, Bounds& bounds, Bfs& bfs);
  void record(std::span<const WordId> words, std::uint32_t eccentricity);
  void sweep(std::vector<WordId> Undecided::*which, const Control& control);

  Neighbors neighbors_;
  std::uint32_t diameter_ = 0;
  std::vector<WordId> ends_;  // The words known to be `diameter_` from some word. They may repeat.
  std::vector<Undecided> undecided_;
};

}  // namespace wordladder::detail
