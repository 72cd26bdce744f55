// Lists the ladders of an exact length that repeat no word, by depth-first search.
//
// Working back from TO first finds, for each place in the ladder, the words from which the rest
// could be finished if words might repeat. That prunes by distance, parity, pattern and via words
// at once, so the search only backs up where a ladder runs into itself. It can still take
// exponential time, so it has an allowance of effort.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "graph/neighbors.hpp"
#include "search/dag.hpp"
#include "search/effort.hpp"
#include "search/query.hpp"

namespace wordladder::detail {

// Gets the words between the ends of a ladder. Returns whether to go on.
using TakeLadder = std::function<bool(std::span<const WordId>)>;

// The words that a search may use.
struct Scope {
  std::vector<std::vector<WordId>> barred;  // The words that each leg must not use, ascending.
  std::vector<WordId> only;                 // If it is not empty, no other word may be used.
  Ceiling ceiling;                          // Via words may be above it.
};

class ExactSearch {
 public:
  ExactSearch(const WordGraph& graph, const Query& query, const Scope& scope, Effort& effort);

  // Gives `take` the ladders in code-point order. Returns false if `take` stopped the search or the
  // effort ran out. `steps` must not fall from one call to the next, here or in `add_walks`.
  bool run(int steps, const TakeLadder& take);

  // Adds the ladders that may repeat words to `dag`, and returns the nodes that follow FROM.
  std::vector<Dag::Node> add_walks(int steps, Dag& dag);

  // Whether the last run had fewer words in reach than its ladder needs. Any longer run would fail
  // too.
  [[nodiscard]] bool out_of_words() const { return words_in_reach_ < viable_.size(); }

 private:
  // A word, and the leg that the ladder is on once it stands there. A via word starts its leg.
  struct State {
    WordId word;
    std::uint32_t leg;
  };

  [[nodiscard]] std::size_t slot(State state) const {
    return std::size_t{state.leg} * range_.size + (state.word - range_.first);
  }
  [[nodiscard]] State after(std::uint32_t leg, WordId word) const {
    return {word, leg + (leg + 1 < query_.legs() && word == query_.stops[leg + 1].id ? 1 : 0)};
  }
  bool find_viable(std::size_t rungs);
  bool add_viable_rung(std::size_t rung);
  const std::vector<WordId>& successors(WordId id);

  const Query& query_;
  Ceiling ceiling_;
  Effort& effort_;
  Neighbors forward_;
  std::vector<Neighbors> backward_;  // By leg, since each leg reaches a word afresh.
  WordRange range_;
  bool direct_;                // Whether FROM and TO alone are a ladder.
  std::vector<WordId> first_;  // The words that may follow FROM, in order.
  std::vector<bool> closed_;   // By slot.
  // `viable_[n][slot]` says whether TO can be reached from that state with n more rungs.
  std::vector<std::vector<bool>> viable_;
  std::vector<State> earliest_;  // The states that are set in `viable_.back()`.
  std::vector<bool> looked_up_;  // By slot.
  std::vector<bool> in_reach_;   // By word.
  std::size_t words_in_reach_ = 0;
  std::unordered_map<WordId, std::vector<WordId>> successors_;
};

}  // namespace wordladder::detail
