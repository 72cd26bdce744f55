// Deals the sources of sweeps into batches whose members reach each word at about the same time.
#pragma once

#include "graph/neighbors.hpp"

namespace wordladder::detail {

// The sources of one sweep.
using SourceBatch = std::vector<WordId>;

// Each of `groups` has words of one component. A batch has at most `lanes` words of one group.
std::vector<SourceBatch> cluster_sources(const Neighbors& neighbors,
                                         const std::vector<std::vector<WordId>>& groups,
                                         std::size_t lanes, const Control& control);

}  // namespace wordladder::detail
