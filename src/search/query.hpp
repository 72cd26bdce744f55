// A query with its words looked up and its rules checked.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "wordladder/ladders.hpp"
#include "wordladder/rules.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

// Whether `rules` ask for the shortest ladders, which the classic search finds alone.
inline bool is_plain(const Rules& rules) {
  return rules.via.empty() && !rules.easiest && !rules.steps && !rules.most_steps &&
         rules.pattern.empty() && rules.cost.index() == 0 && !rules.best;
}

struct Query {
  // Throws for a bad word, or for rules that contradict each other.
  Query(const Lexicon& words, std::string_view from, std::string_view to, const Rules& rules);

  [[nodiscard]] const Term& from() const { return stops.front(); }
  [[nodiscard]] const Term& to() const { return stops.back(); }
  [[nodiscard]] std::size_t legs() const { return stops.size() - 1; }
  [[nodiscard]] bool needs_search() const { return obstacle.empty() && from() != to(); }
  [[nodiscard]] bool has_cost() const { return cost.index() != 0; }
  [[nodiscard]] bool may_start_with(WordId word) const {
    return std::find(not_first.begin(), not_first.end(), word) == not_first.end();
  }

  // "5", or "5 to 7".
  [[nodiscard]] std::string steps_wanted() const;

  // What is left to ask once a ladder has begun with `start`, and is not to go on with `not_next`.
  [[nodiscard]] Query after(std::span<const WordId> start, std::vector<WordId> not_next,
                            const Lexicon& words) const;

  // Whether the pattern, if any, lets a word stand at this place between the ends.
  [[nodiscard]] bool fits(std::size_t rung, WordId id, const Lexicon& words) const;

  // The whole ladder that has these words between its ends.
  [[nodiscard]] Ladder ladder(std::span<const WordId> between, const Lexicon& words) const;

  std::vector<Term> stops;        // FROM, each via word, TO. A leg runs from one stop to the next.
  std::vector<WordId> blocked;    // No leg may pass the avoided words or a stop. Ascending.
  std::vector<WordId> not_first;  // These words must not follow FROM. `kNoWord` is TO.
  Moves moves;
  std::optional<int> steps;  // The fewest steps allowed, if the rules limit them.
  int most_steps = 0;
  std::vector<Spelling> pattern;  // Empty, or one for each rung. No letters means any word.
  std::uint64_t effort;
  decltype(Rules::cost) cost;
  std::optional<std::uint64_t> best;

  // Why there can be no ladder, where that is plain without a search; else empty.
  std::string obstacle;
};

}  // namespace wordladder::detail
