// A two-way word graph with its links written out, for questions that visit words many times.
//
// Nodes count from 0: first the words, then one hub for each large clique. A hub's links are the
// clique's members, and passing through it takes no step.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/links.hpp"

namespace wordladder::detail {

using Node = std::uint32_t;

class CliqueList {
 public:
  void add(std::span<const WordId> members) {
    items_.push_back(static_cast<WordId>(members.size()));
    for (const WordId member : members) items_.push_back(member);
    edges_ += members.size() * (members.size() - 1) / 2;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t at = 0; at < items_.size(); at += items_[at] + 1) {
      visit(std::span(&items_[at + 1], items_[at]));
    }
  }

  [[nodiscard]] std::uint64_t edges() const { return edges_; }

 private:
  std::vector<WordId> items_;  // Each clique's size, then its members.
  std::uint64_t edges_ = 0;
};

class BuiltGraph {
 public:
  BuiltGraph(WordId first, WordId words, const CliqueList& cliques);

  [[nodiscard]] Node words() const { return words_; }
  [[nodiscard]] Node nodes() const { return static_cast<Node>(starts_.size() - 1); }
  [[nodiscard]] bool is_hub(Node node) const { return node >= words_; }
  [[nodiscard]] std::uint64_t edges() const { return edges_; }

  [[nodiscard]] bool holds(WordId id) const { return id - first_ < words_; }
  [[nodiscard]] WordId id_of(Node node) const { return first_ + node; }
  [[nodiscard]] Node node_of(WordId id) const { return id - first_; }

  // Visits the nodes that `node` is linked to. A word's hubs come last.
  template <class Visit>
  void for_each_link(Node node, Visit visit) const {
    for (const WordId link : raw_links(node)) visit(link - first_);
  }

  // Each is a node plus the first word's id, so that a word's link is its neighbour's id.
  [[nodiscard]] std::span<const WordId> raw_links(Node node) const {
    return {links_.data() + starts_[node], links_.data() + starts_[node + 1]};
  }

  [[nodiscard]] std::size_t degree(Node word) const;

 private:
  WordId first_;
  Node words_;
  std::uint64_t edges_;
  std::vector<std::uint32_t> starts_;
  std::vector<WordId> links_;
};

}  // namespace wordladder::detail
