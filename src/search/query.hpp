// A query with its words looked up and its rules checked.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "search/two_ended.hpp"

namespace wordladder::detail {

// What is known of one word between the ends.
struct RungPattern {
  Spelling letters;  // None: any word.

  [[nodiscard]] bool admits(WordId id, const Lexicon& words) const;
};

struct Query {
  // Throws for a bad word, or for rules that contradict each other.
  Query(const Lexicon& words, std::string_view from, std::string_view to, const Rules& rules);

  [[nodiscard]] const Term& from() const { return stops.front(); }
  [[nodiscard]] const Term& to() const { return stops.back(); }
  [[nodiscard]] std::size_t legs() const { return stops.size() - 1; }

  std::vector<Term> stops;  // FROM, each via word, TO.
  Passable passable;        // Blocks the avoided words and every stop.
  Moves moves;
  std::optional<int> steps;
  std::vector<RungPattern> pattern;  // Empty, or one for each word between the ends.
  std::uint64_t effort;

  // Why there can be no ladder, where that is plain without a search; else empty.
  std::string obstacle;
};

}  // namespace wordladder::detail
