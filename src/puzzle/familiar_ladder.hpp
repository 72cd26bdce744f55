// A ladder of fair words between two given ends, whether or not a rarer one is shorter.
#pragma once

#include "puzzle/ladder_beam.hpp"

namespace wordladder::detail {

struct FamiliarLadder {
  Ladder words;          // Empty if none was found.
  int fewest_steps = 0;  // In fair words; 0 if they do not join the ends.
  bool cut_short = false;
};

// Of the request's steps, or else as short as can be. The ends must differ, and have some ladder.
FamiliarLadder familiar_ladder(const std::string& from, const std::string& to, FairWords& fair,
                               const RecentWords& recent);

}  // namespace wordladder::detail
