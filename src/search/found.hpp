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
  int length = 0;  // The length of the first ladder.
  bool complete = true;
  bool alike = true;
  std::optional<std::uint64_t> cost;

  // The words between the ends of the ladder to show, if that is not simply the most familiar in
  // `dag`.
  std::optional<std::vector<WordId>> favourite;

  // If `dag` lacks some ladders, this may be set. It builds a DAG of walks: all the ladders, and
  // also sequences that repeat a word. The DAG is empty if building it takes more than `effort`.
  std::function<Dag()> walks;
  std::uint64_t effort = 0;
};

Ladders ladders_of(Found found, Dictionary dictionary, std::string from, std::string to);

}  // namespace wordladder::detail
