// Chooses the ladder that a person is shown: a puzzle's solution, or the way that a hint points.
//
// It is the ladder with the fewest strange words, however long that makes it. Of those it is the
// shortest, and then the most familiar.
#pragma once

#include "dictionary/dictionary.hpp"
#include "wordladder/solver.hpp"

namespace wordladder::detail {

// What it costs to show a word. Each kind outweighs any likely number of the kinds before it.
inline constexpr int kLacksClue = 1;
inline constexpr int kBeyondEveryday = 100;
inline constexpr int kForeignSpelling = kBeyondEveryday;
inline constexpr int kMarkedUnsuitable = 100'000;
inline constexpr int kMarkedOffensive = 100'000'000;

inline int strangeness_of_rarity(const Lexicon& words, WordId id) {
  if (!words.ranked() || words.rarity(id) <= kEveryday) return 0;
  return words.rarity(id) <= kStandard ? kBeyondEveryday : 3 * kBeyondEveryday;
}

inline int strangeness_of_mark(Mark mark) {
  if (mark == Mark::none) return 0;
  return mark == Mark::unsuitable ? kMarkedUnsuitable : kMarkedOffensive;
}

using Strangeness = std::function<int(WordId)>;

struct FamiliarLadder {
  Ladder words;       // Empty if the ends have no ladder.
  int strangest = 0;  // The strangeness of the strangest word between the ends.
};

// `shortest` is what `rules` gave, and they must have no cost of their own.
inline FamiliarLadder familiar_ladder(const Ladders& shortest, Rules rules,
                                      const Strangeness& strangeness) {
  const Lexicon& words = words_of(shortest.dictionary());
  const auto cost_of = [&](const std::string& word) {
    const WordId id = word == shortest.to() ? kNoWord : words.term(word).id;
    return id == kNoWord ? 0 : strangeness(id);
  };
  const auto best_of = [&](const Ladders& ladders) {
    FamiliarLadder best{ladders.most_familiar()};
    for (std::size_t i = 1; i < best.words.size(); ++i)
      best.strangest = std::max(best.strangest, cost_of(best.words[i]));
    return best;
  };
  if (FamiliarLadder best = best_of(shortest); best.strangest == 0) return best;
  rules.cost = [&](const std::string&, const std::string& next) { return cost_of(next); };
  return best_of(Solver(shortest.dictionary()).solve(shortest.from(), shortest.to(), rules));
}

// The same, where a word is strange for its rarity, its spelling and its mark alone.
inline FamiliarLadder familiar_ladder(const Ladders& shortest, const Rules& rules) {
  const Lexicon& words = words_of(shortest.dictionary());
  return familiar_ladder(shortest, rules, [&](WordId id) {
    return strangeness_of_rarity(words, id) +
           (is_foreign(shortest.dictionary(), id) ? kForeignSpelling : 0) +
           strangeness_of_mark(words.mark(id));
  });
}

}  // namespace wordladder::detail
