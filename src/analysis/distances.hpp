// The greatest distance in a graph, and the number of pairs at each distance.
#pragma once

#include "analysis/components.hpp"
#include "search/breadth_first.hpp"

namespace wordladder::detail {

struct Periphery {
  std::uint32_t diameter = 0;  // In steps.
  std::vector<WordId> words;   // Those that have another word that far away.
};

// Works in two halves, so that many graphs can do the first side by side and then share the threads
// for the second, which natural languages seldom need.
class PeripherySearch {
 public:
  PeripherySearch(const Components& components, const Control& control);
  Periphery finish(const Control& control) &&;

 private:
  void bound_eccentricities(std::span<const WordId> component, Bfs& bfs);
  void record(WordId word, std::uint32_t eccentricity);

  Neighbors neighbors_;
  Periphery periphery_;
  WordMap<std::uint32_t> lower_;
  WordMap<std::uint32_t> upper_;
  std::vector<std::vector<WordId>> undecided_;  // By component.
};

// Unordered pairs, by their distance in steps.
std::vector<std::uint64_t> count_distances(const Components& components, const Control& control);

}  // namespace wordladder::detail
