// Draws puzzles whose solutions are shortest ladders.
//
// It goes through the shuffled first words in rounds. The first round takes one puzzle from each,
// and lets no word stand twice on a sheet. Later rounds allow more. A first word drops out when it
// has no other end left, so the draw always comes to an end.
#pragma once

#include "puzzle/draw.hpp"
#include "puzzle/end_finder.hpp"

namespace wordladder::detail {

class ShortestDraw : public Draw {
 public:
  // `pipeline` and `finder` must outlive this.
  ShortestDraw(Pipeline& pipeline, EndFinder& finder, PuzzleSize size,
               std::optional<Difficulty> difficulty);

  bool add_puzzle(Effort& effort) override;
  void restart() override;

 private:
  void begin_round();
  void search_from(WordId start, Effort& effort);
  bool try_end(WordId end, Effort& effort);
  [[nodiscard]] bool is_fresh(WordId word) const;
  WordId take_any(std::vector<WordId>& words);

  Pipeline& pipeline_;
  EndFinder& finder_;
  Random random_;
  std::set<Ends> refused_;
  std::set<Ends> too_alike_;  // These are refused only until the next restart.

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
