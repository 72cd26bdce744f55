// The cheapest ladders, and of those the shortest.
#pragma once

#include "search/breadth_first.hpp"
#include "search/dijkstra.hpp"
#include "search/found.hpp"
#include "search/query.hpp"

namespace wordladder::detail {

// The least cost from each word to a query's TO. It is found by one search backward, which goes
// only as far as it is asked to.
class CostsToGoal {
 public:
  // `query` must outlive this.
  CostsToGoal(const WordGraph& graph, const Query& query, const WorkMeter& meter)
      : query_(query),
        backward_(graph, reversed(query.moves), query.to().letters()),
        meter_(meter) {}

  // Empty if no ladder leads on from `word`.
  std::optional<std::uint64_t> from(WordId word);

 private:
  const Query& query_;
  Neighbors backward_;
  WorkMeter meter_;
  Dijkstra search_;
};

// For a query with a cost, and so with one leg. A `guide` leads the search almost straight to the
// goal. It must be of a query with the same TO and cost, which bars no more words than this one.
Found find_cheapest(const WordGraph& graph, const Query& query, const Limits& limits,
                    CostsToGoal* guide, WorkMeter& meter);

// What the steps from the query's FROM to each of `between` cost in all.
std::uint64_t cost_of_start(const Lexicon& words, const Query& query,
                            std::span<const WordId> between);

}  // namespace wordladder::detail
