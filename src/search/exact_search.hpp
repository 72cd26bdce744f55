// Lists the ladders of an exact length that repeat no word, by depth-first search.
//
// Working back from TO first finds, for each place in the ladder, the words from which the rest
// could be finished if words might repeat. That prunes by distance, parity, pattern and via words
// at once, so the search only backs up where a ladder runs into itself. It can still take
// exponential time, so it has an allowance of effort.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "graph/neighbors.hpp"
#include "search/dag.hpp"
#include "search/query.hpp"
#include "work_meter.hpp"

namespace wordladder::detail {

class ExactSearch {
 public:
  // Gets the words between the ends, in code-point order of ladders. Returns whether to go on.
  using Take = std::function<bool(std::span<const WordId>)>;

  // `barred` has, for each leg, the words that it must not pass.
  ExactSearch(const WordGraph& graph, const Query& query,
              const std::vector<std::vector<WordId>>& barred, const WorkMeter& meter);

  // Uses no word rarer than `ceiling`, but for via words.
  void run(int steps, Rarity ceiling, const Take& take);

  // Gathers what `run` finds. The DAG is empty if that is nothing.
  Dag gather(int steps, Rarity ceiling);

  void renew_effort() { work_before_ = meter_.total(); }
  [[nodiscard]] bool cut_short() const { return cut_short_; }

  // How many words the last run could have used at all. No longer ladder needs trying.
  [[nodiscard]] std::size_t words_in_reach() const { return words_in_reach_; }

 private:
  // A word, and the leg that the ladder is on once it stands there. A via word starts its leg.
  struct State {
    WordId word;
    std::uint32_t leg;
  };

  [[nodiscard]] std::size_t slot(State state) const {
    return std::size_t{state.leg} * range_.size + (state.word - range_.first);
  }
  bool spend(std::uint64_t work);
  bool find_viable(std::size_t rungs, Rarity ceiling);
  const std::vector<WordId>& successors(WordId id);

  const Query& query_;
  WorkMeter meter_;
  Neighbors forward_;
  std::vector<Neighbors> backward_;  // By leg, since each leg reaches a word afresh.
  WordRange range_;
  std::vector<bool> closed_;               // By slot.
  std::vector<std::vector<bool>> viable_;  // By rung, then slot.
  std::unordered_map<WordId, std::vector<WordId>> successors_;
  std::uint64_t work_before_ = 0;
  std::size_t words_in_reach_ = 0;
  bool cut_short_ = false;
};

}  // namespace wordladder::detail
