// The number of pairs at each distance in a graph.
#pragma once

#include "analysis/components.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kMeasuring = "measuring distances";

// Unordered pairs, by their distance in steps.
std::vector<std::uint64_t> count_distances(const Components& components, const Control& control);

}  // namespace wordladder::detail
