// What a search finds, and a `Ladders` holds.
#pragma once

#include "search/dag.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"

namespace wordladder::detail {

struct Found {
  Dag dag;  // Empty if there is no ladder.
  int length = 0;
  bool complete = true;
  // Where a search was cut short, a second one looked for a familiar ladder that `dag` may lack.
  Ladder favourite;
};

Ladders ladders_of(Found found, Dictionary dictionary, std::string from, std::string to);

}  // namespace wordladder::detail
