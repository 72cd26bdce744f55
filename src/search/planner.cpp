// The plans that the classic search, or Dijkstra's, can carry out alone.
#include "search/planner.hpp"

#include "search/familiarity.hpp"

namespace wordladder::detail {
namespace {

bool repeats_a_word(const Layers& layers) {
  std::vector<WordId> all;
  for (const auto& layer : layers) all.insert(all.end(), layer.begin(), layer.end());
  return has_repeat(std::move(all));
}

}  // namespace

Found Planner::solve(Want want, CostsToGoal* guide) {
  Found found;
  if (query_.has_cost()) found.cost = 0;
  if (!query_.obstacle.empty()) return found;
  if (query_.from() == query_.to()) {
    found.dag.add(Dag::kEnd, {});
    found.length = 1;
    return found;
  }
  if (query_.has_cost()) {
    // The classic search is far quicker to tell that there is no ladder.
    const Limits allowed = limits(0, query_.blocked);
    if (search_.meet(query_.from(), query_.to(), allowed) == 0) return found;
    return find_cheapest(graph_, query_, allowed, guide, meter_);
  }
  if (!query_.steps) return shortest(want);
  const int fewest = claim_cut_words();
  if (fewest == 0) return found;
  return gather(std::max(fewest, *query_.steps), query_.most_steps, easiest_, want);
}

// Bisects on the rarity that words may have. Via words are exempt, since they cannot be avoided.
[[gnu::cold]] Found Planner::solve_easiest(Want want) {
  easiest_ = true;
  if (!graph_.words().ranked()) return solve(want);
  Found best = solve(Want::any);
  if (best.length <= 2) return best;
  effort_.renew();
  Rarity fails = 0;
  Rarity works = bottleneck(best.dag, graph_.words(), Scale::rarity, query_.blocked);
  bool certain = true;
  // A trial that is cut short counts as a failure. The bisection gives up after four of those.
  for (int cuts_left = 4; works > fails + 1 && cuts_left > 0;) {
    scope_.ceiling.most = fails + (works - fails) / 2;
    Found trial = solve(Want::any);
    if (trial.length > 0) {
      works = bottleneck(trial.dag, graph_.words(), Scale::rarity, query_.blocked);
      best = std::move(trial);
    } else {
      fails = scope_.ceiling.most;
      certain &= trial.complete;
    }
    if (!effort_.spent()) continue;
    effort_.renew();
    --cuts_left;
  }
  certain &= works <= fails + 1;
  if (want == Want::all) {
    scope_.ceiling.most = works;
    effort_.renew();
    Found all = solve(want);
    certain &= all.length > 0;
    if (all.length > 0) best = std::move(all);
  }
  best.complete &= certain;
  if (!certain) best.walks = nullptr;
  return best;
}

Limits Planner::limits(std::size_t leg, const std::vector<WordId>& barred) const {
  // A search never passes its own ends, so the classic query needs no filter.
  const auto is_end = [&](WordId id) { return id == query_.from().id || id == query_.to().id; };
  if (query_.legs() == 1 && scope_.ceiling.most == kAnyRarity && query_.not_first.empty() &&
      std::all_of(barred.begin(), barred.end(), is_end))
    return {};
  const auto usable = [this, &barred](WordId id) {
    return graph_.words().is_under(id, scope_.ceiling) &&
           !std::binary_search(barred.begin(), barred.end(), id);
  };
  if (leg > 0 || query_.not_first.empty()) return {usable};
  return {usable, [this, usable](WordId id) {
            if (id != kNoWord) return usable(id) && query_.may_start_with(id);
            return query_.may_start_with(query_.legs() == 1 ? kNoWord : query_.stops[1].id);
          }};
}

// The legs' shortest ladders, end to end, are the answer unless they share a word.
Found Planner::shortest(Want want) {
  Layers all;
  std::ptrdiff_t first_leg = 0;
  for (std::size_t leg = 0; leg < query_.legs(); ++leg) {
    auto layers =
        search_.trace(query_.stops[leg], query_.stops[leg + 1], limits(leg, query_.blocked));
    if (!layers) return Found();
    if (leg == 0) first_leg = std::ssize(*layers);
    if (leg > 0) all.push_back({query_.stops[leg].id});
    std::move(layers->begin(), layers->end(), std::back_inserter(all));
  }
  if (query_.legs() > 1 && repeats_a_word(all))
    return shortest_when_legs_share({all.begin(), all.begin() + first_leg}, want);
  return {search_.link(all), static_cast<int>(all.size()) + 2};
}

}  // namespace wordladder::detail
