// Orders each layer of a layered graph so that few edges cross.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordladder/ladders.hpp"

namespace wordladder::detail {

// For each layer, its nodes in drawing order.
using Ordering = std::vector<std::vector<std::size_t>>;

Ordering order_layers(const LayeredGraph& graph);

std::uint64_t count_crossings(const LayeredGraph& graph, const Ordering& ordering);

}  // namespace wordladder::detail
