// Keeps slurs and obscenities out of what is shown unasked.
#pragma once

#include "dictionary.hpp"
#include "wordladder/solver.hpp"
#include "words/english.hpp"

namespace wordladder::detail {

inline bool is_sensitive(const Dictionary& dictionary, std::string_view word) {
  const auto make = [] { return WordPatterns(sensitive_words()); };
  return Access::impl(dictionary).sensitive_words.get(make).matches(spell(word, {}).text);
}

// The most familiar shortest ladder with no sensitive word between its ends; empty if none.
inline Ladder decent_ladder(const Dictionary& dictionary, std::string_view from,
                            std::string_view to, Rules rules) {
  while (true) {
    Ladder ladder = Solver(dictionary).solve(from, to, rules).most_familiar();
    const std::size_t avoided = rules.avoid.size();
    for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
      if (is_sensitive(dictionary, ladder[i])) rules.avoid.push_back(ladder[i]);
    }
    if (rules.avoid.size() == avoided) return ladder;
  }
}

}  // namespace wordladder::detail
