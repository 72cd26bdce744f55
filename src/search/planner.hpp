// Chooses and combines the searches that answer one query.
#pragma once

#include "search/breadth_first.hpp"
#include "search/cheapest.hpp"
#include "search/exact_search.hpp"
#include "search/found.hpp"

namespace wordladder::detail {

class Planner {
 public:
  // Where ladders must be found one by one, the first is enough to tell the length.
  enum class Want { any, all };

  Planner(const WordGraph& graph, const Query& query, ShortestSearch& search,
          const Control& control)
      : graph_(graph),
        query_(query),
        search_(search),
        meter_(control, "searching"),
        effort_(query.effort, meter_) {
    search.select(query.moves, query.from().letters(), meter_);
  }

  // A `guide` is for a query with a cost. See `find_cheapest`.
  Found solve(Want want = Want::all, CostsToGoal* guide = nullptr);

  // The shortest ladders among those whose rarest word is most familiar.
  Found solve_easiest(Want want);

  // Gives `take` each ladder of a query with steps, using only words of at most that `rank`. `take`
  // may use the same `search`.
  void stream(Rarity rank, const TakeLadder& take);

  Effort& effort() { return effort_; }

 private:
  [[nodiscard]] Limits limits(std::size_t leg, const std::vector<WordId>& barred) const;
  Found shortest(Want want);
  Found shortest_when_legs_share(const Layers& first_leg, Want want);
  int claim_cut_words();
  Found gather(int fewest, int most, bool first_length_only, Want want);
  void recover_from_cut_short(Found& found, int most) const;
  Scope nearby_scope();
  [[nodiscard]] std::optional<std::vector<WordId>> any_ladder(int steps, const Scope& scope) const;

  const WordGraph& graph_;
  const Query& query_;
  ShortestSearch& search_;
  WorkMeter meter_;
  Effort effort_;
  Scope scope_;
  bool easiest_ = false;
};

}  // namespace wordladder::detail
