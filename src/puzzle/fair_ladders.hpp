// Finds every word that would make a fair puzzle with a given first word.
//
// A breadth-first search over all the words gives each its true distance. Level by level, each fair
// word then sums up the shortest ladders to it that use fair words alone.
#pragma once

#include "puzzle/fair_words.hpp"
#include "search/breadth_first.hpp"
#include "search/effort.hpp"

namespace wordladder::detail {

class FairLadders {
 public:
  // The fair shortest ladders to one word.
  struct Summary {
    std::uint8_t count = 0;     // Stops at 2.
    bool common = false;        // Whether one has only the very commonest words.
    WordId previous = kNoWord;  // On the cheapest.
    std::uint64_t cost = 0;

    void merge(const Summary& other) {
      if (other.count == 0) return;
      if (count == 0 || std::pair(other.cost, other.previous) < std::pair(cost, previous)) {
        cost = other.cost;
        previous = other.previous;
      }
      count = static_cast<std::uint8_t>(std::min(2, count + other.count));
      common |= other.common;
    }
  };

  // For first words of `letters` letters. `fair` must outlive this.
  FairLadders(FairWords& fair, Moves moves, std::size_t letters)
      : fair_(fair),
        backward_(graph_of(fair.dictionary()), reversed(moves), letters),
        bfs_{{graph_of(fair.dictionary()), moves, letters},
             {fair.request().control, "setting puzzles"}},
        looked_up_(backward_.range()),
        through_(backward_.range()),
        cost_of_uncommon_(is_ready(fair.dictionary()) ? std::uint64_t{1} << 48 : 0) {
    // Searches from many words keep meeting the same ones.
    backward_.remember();
    bfs_.neighbors.remember();
  }

  // Takes what the last search cost from `effort`.
  void charge(Effort& effort) {
    constexpr std::size_t kWordsPerTry = 2;
    std::size_t probes = 0;
    for (const WordId word : bfs_.reached()) {
      if (std::exchange(looked_up_[word], 1) == 0) probes += backward_.probes(word);
    }
    effort.probe(probes);
    effort.spend(1 + bfs_.reached().size() / kWordsPerTry);
  }

  // Returns the fair words exactly `steps` from `start` with a fair shortest ladder, ascending.
  std::vector<WordId> search(const Term& start, int steps) {
    bfs_.start(start);
    bfs_.advance();
    for (int step = 1; step < steps; ++step) {
      std::vector<WordId> fair;
      for (const WordId id : bfs_.frontier()) {
        if (!fair_.is_fair(id)) continue;
        Summary& ladders = through_[id] = ladders_to(id);
        if (ladders.count == 0) continue;
        fair.push_back(id);
        // Squaring makes one rare word cost more than two middling ones. This is not the usual
        // "most familiar", and must stay: a seed names its puzzles' solutions too.
        const std::uint64_t rarity = backward_.words().rarity(id) >> 12;
        ladders.cost += rarity * rarity + (fair_.is_common(id) ? 0 : cost_of_uncommon_);
        ladders.common &= fair_.is_common(id);
      }
      // Other words can only show that some are nearer than they seem, which the last level is not.
      bfs_.advance(step + 1 == steps || fair.empty() ? fair : bfs_.frontier());
      backward_.restart();
      nearer_.reset(backward_.range());
      for (const WordId id : fair) nearer_.add(id, 0);
      if (fair.empty()) break;
    }
    std::vector<WordId> targets;
    for (const WordId id : bfs_.frontier()) {
      if (fair_.is_fair(id)) targets.push_back(id);
    }
    std::sort(targets.begin(), targets.end());
    return targets;
  }

  // Has no ladder unless `id` is on the last level that the search reached.
  Summary ladders_to(WordId id) {
    if (id == kNoWord || bfs_.depths[id] != bfs_.depth) return {};
    if (bfs_.depth == 1) return {.count = 1, .common = true};
    const auto add = [&](Summary& sum, WordId before) {
      if (!nearer_.has(before)) return;
      sum.merge({through_[before].count, through_[before].common, before, through_[before].cost});
    };
    return backward_.fold(id, Summary(), subtotals_, add, std::mem_fn(&Summary::merge));
  }

  // The words between the ends of the cheapest.
  [[nodiscard]] std::vector<WordId> cheapest(const Summary& ladders) const {
    std::vector<WordId> words;
    for (WordId id = ladders.previous; id != kNoWord; id = through_[id].previous)
      words.insert(words.begin(), id);
    return words;
  }

 private:
  FairWords& fair_;
  Neighbors backward_;
  Bfs bfs_;
  WordMap<std::uint8_t> looked_up_;
  WordMap<Summary> through_;  // For words before the last level: with the word itself counted.
  Labels nearer_;             // The words one level before the last that have a fair ladder.
  std::vector<Summary> subtotals_;
  std::uint64_t cost_of_uncommon_;  // On a ready list, fewer such words come before all else.
};

}  // namespace wordladder::detail
