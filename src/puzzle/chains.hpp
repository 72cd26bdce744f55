// The second stage, for ladders that are made to order. Such a chain need not be shortest.
#pragma once

#include "puzzle/pipeline.hpp"

namespace wordladder::detail {

struct Chain {
  Ladder words;  // Empty if none was found.
  bool cut_short = false;
};

// A chain of everyday, decent words, with clues where it can have them.
Chain chain_between(const std::string& from, const std::string& to, Range steps,
                    Pipeline& pipeline);

struct ChainsThrough {
  struct Found {
    std::vector<WordId> words;
    std::size_t new_words;  // How many of the wanted words it is the first to hold.
  };

  std::vector<Found> chains;
  bool cut_short = false;
};

// Up to `most` chains of fair words, each of which holds as many unused `wanted` words as it can.
// The words must all lie in one graph.
ChainsThrough chains_through(std::set<WordId> wanted, std::size_t most, FairWords& fair);

}  // namespace wordladder::detail
