// Finds every word that would make a fair puzzle with a given first word.
//
// One breadth-first search over all the words gives each its true distance. Along the way it
// carries what is known of the shortest ladders to each word that use everyday words alone.
#pragma once

#include <cstdint>
#include <vector>

#include "search/two_ended.hpp"
#include "wordladder/puzzle.hpp"

namespace wordladder::detail {

class Prospector {
 public:
  Prospector(const WordGraph& graph, Moves moves, bool allow_offensive, const Control& control);

  // Whether a puzzle or its solution may show the word.
  bool is_fair(WordId id);
  [[nodiscard]] bool is_common(WordId id) const;

  // The words exactly `steps` from `start` that have a fair shortest ladder, ascending.
  std::vector<WordId> targets(const Term& start, int steps);

  // About a word that the last search reached.
  [[nodiscard]] bool has_one_fair_ladder(WordId id) const { return trail_of(id).fair == 1; }
  [[nodiscard]] Ladder solution(WordId id) const;  // Without the first word.

  // Fills in the detours and the score, for a puzzle that the last search reached the end of.
  void rate(Puzzle& puzzle, const Term& start, const Term& target) const;

 private:
  // The fair shortest ladders to one word. The count stops at 2.
  struct Trail {
    std::uint8_t fair = 0;
    bool common = false;
    WordId previous = kNoWord;  // On the most familiar fair one.
    std::uint64_t cost = 0;

    void merge(const Trail& other);
  };

  [[nodiscard]] const Trail& trail_of(WordId id) const { return trails_[places_.get(id)]; }
  void arrive(WordId id, const Trail& trail, std::size_t level_start);
  void expand_level(std::size_t begin, bool last);

  Navigator navigator_;
  Pulse pulse_;
  bool allow_offensive_;
  bool has_commonest_ = false;
  std::vector<std::uint8_t> fairness_;  // By word: 0 unknown, 1 fair, 2 not.
  Marks places_;                        // Each reached word's place in `order_` and `trails_`.
  Marks clique_places_;
  Marks opened_;
  std::vector<WordId> order_;
  std::vector<Trail> trails_;
};

}  // namespace wordladder::detail
