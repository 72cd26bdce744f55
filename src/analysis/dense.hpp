// Components that have all or most combinations of their letters, as DNA words do. Under the
// classic move, two such words are nearly always as many steps apart as they differ in letters.
#pragma once

#include "base/work_meter.hpp"
#include "graph/neighbors.hpp"

namespace wordladder::detail {

// If `component` has every combination, distance always equals the number of differing letters.
// This then returns how many letters each position has. Otherwise it returns nothing.
std::vector<std::uint64_t> radixes_if_complete(const Neighbors& graph,
                                               std::span<const WordId> component);

// If `component` lacks only a few combinations, returns for each of its words an upper bound on the
// distance to any other. Otherwise it returns nothing.
std::vector<std::uint32_t> bound_by_letters(const Neighbors& graph,
                                            std::span<const WordId> component, WorkMeter& meter);

}  // namespace wordladder::detail
