// Chooses and combines the searches that answer one query.
#pragma once

#include "search/exact_search.hpp"
#include "search/found.hpp"
#include "search/shortest.hpp"

namespace wordladder::detail {

class Planner {
 public:
  Planner(const WordGraph& graph, const Query& query, ShortestSearch& search,
          const Control& control);

  Found solve();

  // The shortest ladders among those whose rarest word is most familiar.
  Found solve_easiest();

  // For a query without via words or steps.
  int plain_length();

  // For a query with steps. Returns false if cut short. `take` may use the same `search`.
  bool stream(const ExactSearch::Take& take);

 private:
  [[nodiscard]] WordFilter usable(const std::vector<WordId>& barred) const;
  int claim_cut_words();
  Found shortest();
  Found shortest_tangled();
  Found exact();

  const WordGraph& graph_;
  const Query& query_;
  ShortestSearch& search_;
  WorkMeter meter_;
  Rarity ceiling_ = kAnyRarity;
  std::vector<std::vector<WordId>> barred_;  // By leg, each ascending.
};

}  // namespace wordladder::detail
