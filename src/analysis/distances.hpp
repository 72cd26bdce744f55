// The greatest distance in a graph, and the number of pairs at each distance.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/components.hpp"
#include "wordladder/control.hpp"

namespace wordladder::detail {

// A built graph with its components.
struct Survey {
  const BuiltGraph& graph;
  Components components;
  // Null unless the moves are classic, which `radixes_if_complete` needs.
  const Lexicon* classic_words;

  [[nodiscard]] std::vector<std::uint64_t> radixes(std::span<const Node> component) const {
    if (classic_words == nullptr) return {};
    return radixes_if_complete(component, graph, *classic_words);
  }
};

struct Rim {
  std::uint32_t steps = 0;  // The diameter.
  std::vector<Node> words;  // Those that have another word that far away, ascending.
};

// Finds the rim in two halves, so that many graphs can do the first side by side and then share the
// threads for the second, which natural languages seldom need.
class RimSearch {
 public:
  RimSearch(const Survey& survey, const Control& control);
  Rim finish(const Control& control) &&;

 private:
  void bound_component(std::span<const Node> component, Flood& flood, const Control& control);
  void record(Node word, std::uint32_t eccentricity);

  const Survey& survey_;
  Rim rim_;
  std::vector<std::uint32_t> lower_;
  std::vector<std::uint32_t> upper_;
  std::vector<std::vector<Node>> undecided_;  // By component.
};

// Unordered pairs, by their distance in steps.
std::vector<std::uint64_t> count_distances(const Survey& survey, const Control& control);

}  // namespace wordladder::detail
