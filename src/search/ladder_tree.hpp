// Gathers ladders that come one by one into a DAG.
#pragma once

#include <unordered_map>

#include "search/dag.hpp"

namespace wordladder::detail {

// Ladders of one length that start alike share their first nodes. `open_` is the latest ladder, and
// `children_[d]` holds the finished nodes that can follow its first d words. When the next ladder
// branches off, the rest of `open_` can gain no more children, so it is turned into nodes. Last
// rungs make up most of the tree, so equal ones share a node.
class LadderTree {
 public:
  // The ladders keep the order in which they are added.
  void add(std::span<const WordId> between) {
    if (dag_.size() == 0) dag_.add(Dag::kEnd, {});
    if (between.size() + 1 != children_.size()) {
      end_length();
      children_.resize(between.size() + 1);
    }
    close_from(std::mismatch(open_.begin(), open_.end(), between.begin()).first - open_.begin());
    open_.assign(between.begin(), between.end());
    children_.back() = {0};
  }

  // Finishes the ladders of the current length. The DAG's last node is then a junction over them.
  const Dag& end_length() {
    close_from(0);
    if (!children_.empty()) runs_.push_back(dag_.add(Dag::kJunction, children_.front()));
    children_.clear();
    last_rungs_.clear();
    return dag_;
  }

  // Empty if no ladder was added.
  Dag finish() && {
    end_length();
    if (!runs_.empty()) dag_.add(Dag::kEnd, runs_);
    return std::move(dag_);
  }

 private:
  void close_from(std::size_t depth) {
    for (; open_.size() > depth; open_.pop_back()) {
      std::vector<Dag::Node>& below = children_[open_.size()];
      Dag::Node fresh = 0;  // Node 0 is the goal, so here it can mean "none yet".
      Dag::Node& node = open_.size() + 1 == children_.size() ? last_rungs_[open_.back()] : fresh;
      if (node == 0) node = dag_.add(open_.back(), below);
      children_[open_.size() - 1].push_back(node);
      below.clear();
    }
  }

  Dag dag_;
  std::vector<WordId> open_;
  std::vector<std::vector<Dag::Node>> children_;
  std::unordered_map<WordId, Dag::Node> last_rungs_;
  std::vector<Dag::Node> runs_;
};

}  // namespace wordladder::detail
