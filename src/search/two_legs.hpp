// The shortest ladder through one via word, under two-way moves, in the time of two searches.
#pragma once

#include "search/breadth_first.hpp"
#include "search/query.hpp"

namespace wordladder::detail {

struct TwoLegs {
  std::vector<WordId> between;     // The words between the ends of one such ladder.
  std::vector<WordId> candidates;  // No such ladder has any other word. These may repeat.
};

// `first_leg` has the shortest ladders from FROM to the via word, and `limits` are that leg's.
std::optional<TwoLegs> find_two_legs(const WordGraph& graph, const Query& query,
                                     const Layers& first_leg, const Limits& limits,
                                     const WorkMeter& meter);

}  // namespace wordladder::detail
