// What a `Ladders` holds.
#pragma once

#include <string>

#include "graph/lazy.hpp"
#include "search/dag.hpp"
#include "search/tally.hpp"
#include "wordladder/ladders.hpp"

struct wordladder::Ladders::Impl {
  explicit Impl(Dictionary words) : dictionary(std::move(words)) {}

  Dictionary dictionary;
  std::string from;
  std::string to;
  int length = 0;
  detail::Dag dag;  // Empty if there is no ladder.
  bool complete = true;
  // Where a search was cut short, a second one looked for familiar ladders that `dag` may lack.
  Ladder favourite;
  detail::Lazy<detail::Tally> tally;
};
