// Makes chains that hold given words, such as a week's spellings, and spreads the words evenly.
#pragma once

#include <set>

#include "puzzle/chain_search.hpp"

namespace wordladder::detail {

struct ChainsThrough {
  std::vector<std::vector<WordId>> chains;
  std::set<WordId> placed;
  std::set<WordId> blank;  // Those of them that the pupil has to write.
  bool cut_short = false;
};

// There are as few chains as will hold the words on blank rungs, or as many as the request's
// `number`.
ChainsThrough chains_through(const std::set<WordId>& wanted, ChainWords& words);

}  // namespace wordladder::detail
