// A long cycle of different puzzles, for the days that no written calendar covers.
//
// Fair pairs are gathered into a pool, and each hashes to a place in the cycle. So the cycle
// depends on the words alone, and not on which days are asked for. It is made from the list as it
// was before any word was excluded, because losing a word would make some other pairs fair. A place
// whose puzzle holds an excluded word then takes one of the pairs left over.
#pragma once

#include "puzzle/end_finder.hpp"
#include "puzzle/pipeline.hpp"

namespace wordladder::detail {

class Cycle {
 public:
  using IsExcluded = std::function<bool(const Puzzle&)>;

  // `pipeline` and `finder` must outlive this. No puzzle has ends that are `taken`. `is_excluded`
  // is empty if no word is.
  Cycle(Pipeline& pipeline, EndFinder& finder, const std::vector<PuzzleSize>& sizes,
        const std::set<Ends>& taken, const IsExcluded& is_excluded);

  // Any turn will do, since the cycle comes round. Empty if there is no puzzle for that place.
  std::optional<Puzzle> at(std::int64_t turn);

  [[nodiscard]] bool complete() const { return complete_; }

 private:
  struct Pair {
    WordId start;
    WordId other_end;
    std::uint64_t hash;
    bool has_rarer_end;
  };

  void gather(const std::vector<PuzzleSize>& sizes, std::set<Ends> taken);
  void deal(const IsExcluded& is_excluded);
  Puzzle puzzle_of(const Pair& pair);

  Pipeline& pipeline_;
  EndFinder& finder_;
  std::vector<Pair> pool_;
  std::vector<const Pair*> places_;
  bool complete_ = true;
};

}  // namespace wordladder::detail
