// Follows the moves out of a word, or into it. One for each thread.
//
// It reads a built graph where one exists, and otherwise asks the indexes, so that a single query
// never pays for edges that it does not visit.
#pragma once

#include <vector>

#include "graph/word_graph.hpp"

namespace wordladder::detail {

class Navigator {
 public:
  Navigator(const WordGraph& graph, Moves moves) : graph_(&graph), moves_(moves) {}

  // Prepares for a search that starts among the words of `letters` letters.
  void aim(Moves moves, std::size_t letters) {
    moves_ = moves;
    built_ = graph_->if_built(moves, letters);
  }

  // The result lasts until the next call.
  Links links(WordId id, Direction direction = Direction::forward) {
    if (built_ == nullptr) return ask_indexes(id, direction);
    const std::span<const WordId> all = built_->raw_links(built_->node_of(id));
    if (all.empty() || built_->holds(all.back())) return {all, {}};
    return split_off_hubs(all);
  }

  // The neighbours as a plain list, in no order.
  std::vector<WordId> neighbors(WordId id, Direction direction = Direction::forward);
  std::vector<WordId> neighbors(const Term& term, Direction direction = Direction::forward);

  [[nodiscard]] const Lexicon& words() const { return graph_->words(); }
  [[nodiscard]] Moves moves() const { return moves_; }

 private:
  Links ask_indexes(WordId id, Direction direction);
  Links split_off_hubs(std::span<const WordId> all);
  void gather(const Limb* key, std::size_t letters, WordId self, Direction direction);
  void gather_longer(const Limb* key, std::size_t letters);
  void gather_shorter(const Limb* key, std::size_t letters);

  const WordGraph* graph_;
  Moves moves_;
  const BuiltGraph* built_ = nullptr;
  const WordTable* table_ = nullptr;  // Of the last word asked about.
  LinkBuffer buffer_;
  LinkBuffer scratch_;
};

// Whether `to` is one move from `from`, listed or not.
bool is_move(const Spelling& from, const Spelling& to, Moves moves);

}  // namespace wordladder::detail
