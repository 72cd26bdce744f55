// Keeps marked words, and needlessly rare ones, out of what is shown unasked.
#pragma once

#include "dictionary.hpp"
#include "language/built_in.hpp"
#include "language/language.hpp"
#include "wordladder/solver.hpp"

namespace wordladder::detail {

// A listed word's mark. Where the language is not known, a word that is coarse in any of several
// counts as offensive.
inline Mark caution_of(const Dictionary& dictionary, WordId id) {
  const Dictionary::Impl& shared = Access::impl(dictionary);
  if (shared.origin.language) return words_of(dictionary).mark(id);
  const auto make = [] { return WordPatterns(built_in_text(kUnknownLanguagePart)); };
  const std::string word = spell(words_of(dictionary).text(id), {}).text;
  return shared.unknown_language_patterns.get(make).matches(word) ? Mark::offensive : Mark::none;
}

// The most familiar shortest ladder with no word worse than `allowed` between its ends; empty if
// there is none.
inline Ladder decent_ladder(const Dictionary& dictionary, std::string_view from,
                            std::string_view to, Rules rules, Mark allowed = Mark::none) {
  while (true) {
    Ladder ladder = Solver(dictionary).solve(from, to, rules).most_familiar();
    const std::size_t avoided = rules.avoid.size();
    for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
      if (caution_of(dictionary, words_of(dictionary).term(ladder[i]).id) > allowed)
        rules.avoid.push_back(ladder[i]);
    }
    if (rules.avoid.size() == avoided) return ladder;
  }
}

// The same, but with as few words as can be that are not everyday, however long that makes it.
inline Ladder best_known_ladder(const Dictionary& dictionary, std::string_view from,
                                std::string_view to, Rules rules, Mark allowed) {
  const Lexicon& words = words_of(dictionary);
  rules.cost = [&, goal = words.term(to).id](const std::string&, const std::string& next) {
    const WordId id = words.term(next).id;
    if (id == goal || id == kNoWord || !words.ranked() || words.rarity(id) <= kEveryday) return 0;
    return words.rarity(id) <= kStandard ? 1 : 3;
  };
  return decent_ladder(dictionary, from, to, rules, allowed);
}

}  // namespace wordladder::detail
