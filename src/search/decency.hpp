// Keeps marked words, and needlessly rare ones, out of what is shown unasked.
#pragma once

#include "dictionary/dictionary.hpp"
#include "wordladder/solver.hpp"

namespace wordladder::detail {

// The most familiar shortest ladder with no word worse than `allowed` between its ends; empty if
// there is none.
inline Ladder decent_ladder(const Dictionary& dictionary, std::string_view from,
                            std::string_view to, Rules rules, Mark allowed = Mark::none) {
  const Lexicon& words = words_of(dictionary);
  while (true) {
    Ladder ladder = Solver(dictionary).solve(from, to, rules).most_familiar();
    const std::size_t avoided = rules.avoid.size();
    for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
      if (words.mark(words.term(ladder[i]).id) > allowed) rules.avoid.push_back(ladder[i]);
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
