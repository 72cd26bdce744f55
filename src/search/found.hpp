// What a search finds, and a `Ladders` holds.
#pragma once

#include <functional>
#include <optional>

#include "search/dag.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"

namespace wordladder::detail {

struct Found {
  Dag dag;         // Empty if there is no ladder.
  int length = 0;  // Of the first.
  bool complete = true;
  bool alike = true;
  std::optional<std::uint64_t> cost;

  // Between the ends of the ladder to show, where that is not simply the most familiar in `dag`.
  std::optional<std::vector<WordId>> favourite;

  // Where `dag` lacks some ladders, this may give all of them among others that repeat a word. It
  // gives an empty DAG if that takes more than `effort`.
  std::function<Dag()> walks;
  std::uint64_t effort = 0;
};

Ladders ladders_of(Found found, Dictionary dictionary, std::string from, std::string to);

}  // namespace wordladder::detail
