// Draws puzzles of one size and difficulty, one at a time.
//
// It goes through the shuffled first words in rounds. The first round takes one puzzle from each,
// and lets no word stand twice on a sheet. Later rounds allow more. A first word drops out when it
// has no other end left, so the draw always comes to an end.
#pragma once

#include "puzzle/end_finder.hpp"
#include "puzzle/pipeline.hpp"

namespace wordladder::detail {

class Draw {
 public:
  // `pipeline` and `finder` must outlive this.
  Draw(Pipeline& pipeline, EndFinder& finder, PuzzleSize size,
       std::optional<Difficulty> difficulty);

  [[nodiscard]] PuzzleSize size() const { return size_; }
  [[nodiscard]] std::optional<Difficulty> difficulty() const { return difficulty_; }

  // Adds a puzzle to the set. Returns false if there are no more, or if `effort` is spent. In that
  // case another call goes on from where this one stopped.
  bool add_puzzle(Effort& effort);

  [[nodiscard]] bool is_exhausted() const { return is_exhausted_; }

 private:
  void begin_round();
  void search_from(WordId start, Effort& effort);
  bool try_end(WordId end, Effort& effort);
  [[nodiscard]] bool is_fresh(WordId word) const;
  WordId take_any(std::vector<WordId>& words);

  Pipeline& pipeline_;
  EndFinder& finder_;
  PuzzleSize size_;
  std::optional<Difficulty> difficulty_;
  Random random_;
  bool is_exhausted_ = false;
  std::set<Ends> refused_;

  // The round. Each limit on uses has one for the common ends, and then one for all.
  std::size_t most_uses_ = 0;
  bool wants_common_ends_ = false;
  std::vector<WordId> waiting_;   // The starts that this round has yet to try.
  std::vector<WordId> fruitful_;  // The starts that the next round will try.

  // The start at hand.
  WordId start_ = kNoWord;
  std::vector<WordId> ends_;
  std::size_t share_ = 0;  // How many more puzzles it may give in this round.
};

}  // namespace wordladder::detail
