// The best few ladders: cheaper first if there is a cost, then shorter, then more familiar, then in
// order.
#pragma once

#include "search/planner.hpp"

namespace wordladder::detail {

Found find_best(const WordGraph& graph, const Query& query, ShortestSearch& search,
                const Control& control);

// Gives `take` up to `query.best` of them, best first. The result has every field but the DAG.
Found for_each_best(const WordGraph& graph, const Query& query, ShortestSearch& search,
                    const Control& control, const TakeLadder& take);

}  // namespace wordladder::detail
