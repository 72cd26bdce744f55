// Finds every word that would make a fair puzzle with a given first word.
//
// A breadth-first search over all the words gives each its true distance. Level by level, each fair
// word then sums up the shortest ladders to it that use fair words alone.
#pragma once

#include "search/bfs.hpp"
#include "wordladder/puzzle.hpp"

namespace wordladder::detail {

class FairLadders {
 public:
  // The fair shortest ladders to one word.
  struct Summary {
    std::uint8_t count = 0;     // Stops at 2.
    bool common = false;        // Whether one has only the very commonest words.
    WordId previous = kNoWord;  // On the cheapest.
    std::uint64_t cost = 0;

    void merge(const Summary& other);
  };

  // For first words of `letters` letters. `options` must outlive this.
  FairLadders(const Dictionary& dictionary, std::size_t letters, const PuzzleOptions& options);

  // Whether a puzzle or its solution may show the word.
  bool is_fair(WordId id);
  [[nodiscard]] bool is_common(WordId id) const;

  // Returns the fair words exactly `steps` from `start` with a fair shortest ladder, ascending.
  std::vector<WordId> search(const Term& start, int steps);

  // Has no ladder unless `id` is on the last level that the search reached.
  Summary ladders_to(WordId id);

  // The words between the ends of the cheapest.
  [[nodiscard]] Ladder cheapest(const Summary& ladders) const;

 private:
  const Dictionary& dictionary_;
  const PuzzleOptions& options_;
  Neighbors backward_;
  Bfs bfs_;
  bool has_commonest_ = false;
  WordMap<std::optional<bool>> fair_;
  WordMap<Summary> through_;  // For words before the last level: with the word itself counted.
  std::vector<Summary> subtotals_;
};

}  // namespace wordladder::detail
