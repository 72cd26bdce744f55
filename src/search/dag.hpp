// A set of ladders as a directed acyclic graph, in which every path from top to bottom is a ladder.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/two_ended.hpp"

namespace wordladder::detail {

// Node 0 is TO and the last is FROM. Links lead to earlier nodes, so one pass in order can count.
class Dag {
 public:
  using Index = std::uint32_t;

  // In place of a word: an end, or a group of successors that a whole clique shares.
  static constexpr WordId kEnd = kNoWord;
  static constexpr WordId kGroup = kNoWord - 1;

  // Links each layer to the next. The layers must have no dead end.
  static Dag from_layers(Layers layers, Navigator& navigator, Marks& marks, Pulse& pulse);

  // Unless a DAG comes from layers, each node's links must be added in their words' order.
  Index add(WordId word, std::span<const Index> links);

  [[nodiscard]] Index size() const { return static_cast<Index>(words_.size()); }
  [[nodiscard]] Index top() const { return size() - 1; }
  [[nodiscard]] WordId word(Index node) const { return words_[node]; }
  [[nodiscard]] std::span<const Index> links(Index node) const {
    return {links_.data() + starts_[node], links_.data() + starts_[node + 1]};
  }

  // The nodes that can follow `node`, with groups opened, in their words' order.
  [[nodiscard]] std::vector<Index> successors(Index node) const;

 private:
  std::vector<WordId> words_;
  std::vector<std::size_t> starts_{0};
  std::vector<Index> links_;
  bool numbered_in_order_ = false;
};

}  // namespace wordladder::detail
