// Draws chains of one size, one at a time.
#pragma once

#include "puzzle/chain_search.hpp"
#include "puzzle/draw.hpp"

namespace wordladder::detail {

// All that the draws of one set share.
struct ChainMaker {
  // `pipeline` must outlive this.
  ChainMaker(Pipeline& pipeline, const std::optional<ThemeText>& theme);

  // One for each size that the request allows, with so many steps.
  std::vector<std::unique_ptr<Draw>> draws(Range steps);

  Pipeline& pipeline;
  std::optional<RelatedWords> related;
  std::optional<Range> letters;
  ChainWords words;
  ChainSearch search{words};
};

}  // namespace wordladder::detail
