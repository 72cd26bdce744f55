// Chooses and combines the searches that answer a query.
#pragma once

#include <functional>

#include "search/exact_search.hpp"
#include "wordladder/solver.hpp"

namespace wordladder::detail {

struct Found {
  Dag dag;
  int length = 0;
  bool complete = true;
  std::vector<WordId> favourite;  // Between the ends; only for a search that was cut short.
};

class Planner {
 public:
  Planner(const WordGraph& graph, Control control)
      : control_(std::move(control)), navigator_(graph, {}), search_(navigator_) {}
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;

  Found solve(Query& query);

  // The shortest ladders among those whose rarest word is most familiar.
  Found solve_easiest(Query& query);

  // For a query without via words or steps.
  int plain_length(const Query& query);

  // For a query with steps. Returns false if cut short.
  bool stream(const Query& query, const ExactSearch::Take& take);

  Navigator& navigator() { return navigator_; }
  [[nodiscard]] const Control& control() const { return control_; }

 private:
  Found shortest(const Query& query, Pulse& pulse);
  Found shortest_tangled(const Query& query, Pulse& pulse);
  Found exact(const Query& query, Pulse& pulse);
  int search_leg(const Query& query, std::size_t leg, const std::vector<WordId>& barred,
                 Pulse& pulse, Layers* layers);
  int claim_bottlenecks(const Query& query, Layers& barred, Pulse& pulse);

  Control control_;
  Navigator navigator_;
  TwoEndedSearch search_;
  Marks marks_;
};

}  // namespace wordladder::detail

struct wordladder::Solver::Impl {
  Impl(Dictionary words, Control control)
      : dictionary(std::move(words)), planner(detail::graph_of(dictionary), std::move(control)) {}

  Dictionary dictionary;
  detail::Planner planner;
};
