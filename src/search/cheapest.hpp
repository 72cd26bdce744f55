// The cheapest ladders, and of those the shortest.
#pragma once

#include "search/breadth_first.hpp"
#include "search/found.hpp"
#include "search/query.hpp"

namespace wordladder::detail {

// For a query with a cost, and so with one leg.
Found find_cheapest(const WordGraph& graph, const Query& query, const Limits& limits,
                    WorkMeter& meter);

// What the steps from the query's FROM to each of `between` cost in all.
std::uint64_t cost_of_start(const Lexicon& words, const Query& query,
                            std::span<const WordId> between);

}  // namespace wordladder::detail
