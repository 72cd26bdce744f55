// Plain breadth-first search on a built graph, and the components that it finds.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "graph/built_graph.hpp"

namespace wordladder::detail {

class Flood {
 public:
  explicit Flood(const BuiltGraph& graph) : graph_(graph), steps_(graph.nodes(), kUnreached) {}

  // The words that `source` reaches, nearest first. The result lasts until the next call.
  std::span<const Node> from(Node source);

  // Of a word that the last flood reached.
  [[nodiscard]] std::uint32_t steps(Node word) const { return steps_[word]; }

 private:
  static constexpr std::uint32_t kUnreached = std::numeric_limits<std::uint32_t>::max();

  const BuiltGraph& graph_;
  std::vector<std::uint32_t> steps_;
  std::vector<Node> words_;
  std::vector<Node> hubs_;
};

class Components {
 public:
  explicit Components(const BuiltGraph& graph);

  // Components are numbered largest first, then by their first word.
  [[nodiscard]] std::size_t size() const { return spans_.size(); }
  [[nodiscard]] std::span<const Node> operator[](std::size_t number) const {
    return std::span(words_).subspan(spans_[number].start, spans_[number].size);
  }

  // Each word's component number.
  [[nodiscard]] std::vector<std::uint32_t> numbers() const;

 private:
  struct Span {
    std::uint32_t start;
    std::uint32_t size;
  };

  std::vector<Node> words_;
  std::vector<Span> spans_;
};

// If `component` holds every combination of its letters, as all DNA words of a length do, returns
// how many letters each position has; else nothing. Under the classic move, the distance between
// two of its words is then the number of letters in which they differ.
std::vector<std::uint64_t> radixes_if_complete(std::span<const Node> component,
                                               const BuiltGraph& graph, const Lexicon& words);

}  // namespace wordladder::detail
