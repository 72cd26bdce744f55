// A set of ladders as a directed acyclic graph, in which every path from start to goal is a ladder.
#pragma once

#include "words/lexicon.hpp"

namespace wordladder::detail {

// Node 0 is the goal and the last is the start. Links lead to earlier nodes, so one pass in order
// can work out anything about a node from the nodes below it.
class Dag {
 public:
  using Node = std::uint32_t;
  using Path = std::vector<Node>;  // From the start to node 0, which is the goal.

  // How to put a node's successors in the order of their words: sort them by node number, or keep
  // the order of the links.
  enum class Order { by_node, by_link };

  // A node has one of these in place of a word if it is an end, which need not be listed, or a
  // junction, which takes no step.
  static constexpr WordId kEnd = kNoWord;
  static constexpr WordId kJunction = kNoWord - 1;

  explicit Dag(Order order = Order::by_link) : order_(order) {}

  Node add(WordId word, std::span<const Node> links) {
    assert(std::all_of(links.begin(), links.end(), [&](Node link) { return link < size(); }));
    words_.push_back(word);
    links_.insert(links_.end(), links.begin(), links.end());
    starts_.push_back(links_.size());
    return size() - 1;
  }

  // Adds to `links` the successors that many nodes have in `common`, which becomes one junction.
  // So m nodes with the same n successors take m + n links, and not m times n.
  void share(std::vector<Node>& common, std::vector<Node>& links) {
    if (common.size() > 1) common = std::vector{add(kJunction, common)};
    links.insert(links.end(), common.begin(), common.end());
  }

  [[nodiscard]] Node size() const { return static_cast<Node>(words_.size()); }
  [[nodiscard]] Node start() const { return size() - 1; }
  [[nodiscard]] WordId word(Node node) const { return words_[node]; }
  [[nodiscard]] std::span<const Node> links(Node node) const {
    return {links_.data() + starts_[node], links_.data() + starts_[node + 1]};
  }

  // The nodes that can follow `node`, through any junction, in their words' order.
  [[nodiscard]] std::vector<Node> successors(Node node) const {
    std::vector<Node> result;
    for (const Node& link : links(node)) {
      const auto beyond = word(link) == kJunction ? links(link) : std::span(&link, 1);
      result.insert(result.end(), beyond.begin(), beyond.end());
    }
    if (order_ == Order::by_node) std::sort(result.begin(), result.end());
    return result;
  }

  [[nodiscard]] std::vector<WordId> between(const Path& path) const {
    std::vector<WordId> words;
    for (std::size_t i = 1; i + 1 < path.size(); ++i) words.push_back(word(path[i]));
    return words;
  }

 private:
  Order order_;
  std::vector<WordId> words_;
  std::vector<std::size_t> starts_{0};
  std::vector<Node> links_;
};

}  // namespace wordladder::detail
