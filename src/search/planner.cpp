#include "search/planner.hpp"

#include <climits>
#include <set>

#include "search/cheapest.hpp"
#include "search/familiarity.hpp"
#include "search/ladder_tree.hpp"
#include "search/two_legs.hpp"

namespace wordladder::detail {
namespace {

bool repeats_a_word(const Layers& layers) {
  std::vector<WordId> all;
  for (const auto& layer : layers) all.insert(all.end(), layer.begin(), layer.end());
  return has_repeat(std::move(all));
}

std::vector<WordId> with_word(std::vector<WordId> ascending, WordId word) {
  ascending.insert(std::lower_bound(ascending.begin(), ascending.end(), word), word);
  return ascending;
}

Dag walks_of(const WordGraph& graph, const Query& query, const Scope& scope, int fewest, int most) {
  Effort effort(query.effort, {});
  ExactSearch search(graph, query, scope, effort);
  Dag dag;
  dag.add(Dag::kEnd, {});
  std::vector<Dag::Node> first;
  for (int steps = fewest; steps <= most && !search.out_of_words(); ++steps) {
    const std::vector<Dag::Node> more = search.add_walks(steps, dag);
    if (effort.spent()) return Dag();
    first.insert(first.end(), more.begin(), more.end());
  }
  dag.add(Dag::kEnd, first);
  return dag;
}

}  // namespace

Found Planner::solve(Want want) {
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
    if (plain_length() == 0) return found;
    return find_cheapest(graph_, query_, limits(0, query_.blocked), meter_);
  }
  if (!query_.steps) return shortest(want);
  const int fewest = claim_cut_words();
  if (fewest == 0) return found;
  return gather(std::max(fewest, *query_.steps), query_.most_steps, easiest_, want);
}

// Bisects on the rarity that words may have. Via words have no say: they cannot be avoided.
Found Planner::solve_easiest(Want want) {
  easiest_ = true;
  if (!graph_.words().ranked()) return solve(want);
  Found best = solve(Want::any);
  if (best.length <= 2) return best;
  Rarity fails = 0;
  Rarity works = bottleneck(best.dag, graph_.words(), query_.blocked);
  bool certain = true;
  // A trial that is cut short counts as a failure, so a few may be before the search ends.
  for (int cuts_left = 4; works > fails + 1 && cuts_left > 0;) {
    scope_.ceiling = fails + (works - fails) / 2;
    Found trial = solve(Want::any);
    if (trial.length > 0) {
      works = bottleneck(trial.dag, graph_.words(), query_.blocked);
      best = std::move(trial);
    } else {
      fails = scope_.ceiling;
      certain &= trial.complete;
    }
    if (!effort_.spent()) continue;
    effort_.renew();
    --cuts_left;
  }
  certain &= works <= fails + 1;
  if (want == Want::all) {
    scope_.ceiling = works;
    effort_.renew();
    Found all = solve(want);
    certain &= all.length > 0;
    if (all.length > 0) best = std::move(all);
  }
  best.complete &= certain;
  if (!certain) best.walks = nullptr;
  return best;
}

int Planner::plain_length() {
  if (!query_.obstacle.empty()) return 0;
  if (query_.from() == query_.to()) return 1;
  return search_.meet(query_.from(), query_.to(), limits(0, query_.blocked));
}

void Planner::stream(const TakeLadder& take) {
  const int fewest = claim_cut_words();
  if (fewest == 0) return;
  ExactSearch search(graph_, query_, scope_, effort_);
  for (int steps = std::max(fewest, *query_.steps); steps <= query_.most_steps; ++steps) {
    if (!search.run(steps, take) || search.out_of_words()) return;
  }
}

Limits Planner::limits(std::size_t leg, const std::vector<WordId>& barred) const {
  // A search never passes its own ends, so the classic query needs no filter.
  const auto is_end = [&](WordId id) { return id == query_.from().id || id == query_.to().id; };
  if (query_.legs() == 1 && scope_.ceiling == kAnyRarity && query_.not_first.empty() &&
      std::all_of(barred.begin(), barred.end(), is_end))
    return {};
  const auto usable = [this, &barred](WordId id) {
    return graph_.words().rarity(id) <= scope_.ceiling &&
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
    auto layers = search_.trace(query_.stops[leg], query_.stops[leg + 1], limits(leg, query_.blocked));
    if (!layers) return Found();
    if (leg == 0) first_leg = std::ssize(*layers);
    if (leg > 0) all.push_back({query_.stops[leg].id});
    std::move(layers->begin(), layers->end(), std::back_inserter(all));
  }
  if (query_.legs() > 1 && repeats_a_word(all))
    return shortest_tangled({all.begin(), all.begin() + first_leg}, want);
  return {search_.link(all), static_cast<int>(all.size()) + 2};
}

// Legs that share words are in general the disjoint paths problem, so lengths are tried in turn.
// Two legs under two-way moves are a flow, which gives the length, a ladder and a small scope.
Found Planner::shortest_tangled(const Layers& first_leg, Want want) {
  if (query_.legs() > 2 || !query_.moves.two_way()) {
    const int fewest = claim_cut_words();
    return fewest == 0 ? Found() : gather(fewest, INT_MAX, true, want);
  }
  auto flow = find_two_legs(graph_, query_, first_leg, limits(0, query_.blocked), meter_);
  if (!flow) return Found();
  const int steps = static_cast<int>(flow->between.size()) + 1;
  scope_.barred.assign(2, query_.blocked);
  scope_.only = std::move(flow->enough);
  Found found = want == Want::all ? gather(steps, steps, true, want) : Found();
  if (found.length == 0) {
    LadderTree one;
    one.add(flow->between);
    found = {std::move(one).finish(), steps + 1, want == Want::any};
    if (!found.complete) make_up_for_cut(found, steps);
  }
  scope_.only.clear();
  return found;
}

// A word that one leg cannot do without is barred to the others, which may make more words
// indispensable. Fills the scope, and returns the fewest steps that the legs then need, or 0 if
// there is no ladder. This proves at once that a via word in a blind alley is impossible.
int Planner::claim_cut_words() {
  std::vector<std::vector<WordId>>& barred = scope_.barred;
  barred.assign(query_.legs(), query_.blocked);
  // Claims only spare later work, so they stop at an allowance of their own.
  Effort effort(query_.effort, {});
  const Neighbors graph(graph_, query_.moves, query_.from().letters());
  for (std::set<WordId> claimed;;) {
    const std::size_t claimed_before = claimed.size();
    int steps = 0;
    for (std::size_t leg = 0; leg < query_.legs(); ++leg) {
      const Term& start = query_.stops[leg];
      const Term& goal = query_.stops[leg + 1];
      const auto layers = search_.trace(start, goal, limits(leg, barred[leg]));
      if (!layers) return 0;
      steps += static_cast<int>(layers->size()) + 1;
      for (const auto& layer : *layers) {
        const WordId word = layer.front();
        if (query_.legs() == 1 || layer.size() > 1 || claimed.contains(word)) continue;
        if (!effort.probe(search_.work() * graph.probes(word))) break;
        if (search_.meet(start, goal, limits(leg, with_word(barred[leg], word))) > 0) continue;
        claimed.insert(word);
        for (std::size_t other = 0; other < query_.legs(); ++other) {
          if (other != leg) barred[other] = with_word(barred[other], word);
        }
      }
    }
    if (claimed.size() == claimed_before) return !query_.steps || steps <= query_.most_steps ? steps : 0;
  }
}

Found Planner::gather(int fewest, int most, bool first_length_only, Want want) {
  ExactSearch search(graph_, query_, scope_, effort_);
  LadderTree tree;
  Found found;
  int steps = fewest;
  for (; steps <= most; ++steps) {
    const bool whole = search.run(steps, [&](std::span<const WordId> between) {
      if (found.length == 0) found.length = steps + 1;
      tree.add(between);
      return want == Want::all;
    });
    if (found.length == steps + 1 && first_length_only) most = steps;
    // Shorter comes before more familiar.
    if (found.length == steps + 1 && whole && steps < most)
      found.favourite = most_familiar_between(tree.end_length(), graph_.words());
    if (!whole || search.out_of_words()) break;
  }
  found.complete = !effort_.spent();
  if (!found.complete && found.length == 0 && scope_.only.empty()) {
    if (const auto between = any_ladder(steps, nearby_scope())) {
      tree.add(*between);
      found.length = steps + 1;
      if (first_length_only) most = steps;
    }
  }
  found.dag = std::move(tree).finish();
  found.alike = found.length == most + 1;
  if (!found.complete && found.length > 0) make_up_for_cut(found, most);
  return found;
}

// The ladders found are merely the first in order. So a familiar one is looked for apart, and draws
// are made among walks.
void Planner::make_up_for_cut(Found& found, int most) const {
  const int steps = found.length - 1;
  found.effort = query_.effort;
  found.walks = [&graph = graph_, query = query_, scope = scope_, steps, most] {
    return walks_of(graph, query, scope, steps, most);
  };
  if (!graph_.words().ranked()) return;
  const Rarity rarest = bottleneck(found.dag, graph_.words(), query_.blocked);
  Scope familiar = scope_;
  for (const Rarity ceiling : {kCommonest, kEveryday, kStandard}) {
    if (ceiling >= rarest || found.favourite) break;
    familiar.ceiling = ceiling;
    found.favourite = any_ladder(steps, familiar);
  }
}

// In a huge graph the effort can run out before the search proper starts. A few thousand words
// around the shortest ladders are often enough for a longer one.
Scope Planner::nearby_scope() {
  constexpr std::size_t kEnough = 2000;
  Bfs around{{graph_, query_.moves, query_.from().letters()}, meter_};
  around.start(kNoWord);
  for (std::size_t leg = 0; leg < query_.legs(); ++leg) {
    const Term& start = query_.stops[leg];
    const auto layers = search_.trace(start, query_.stops[leg + 1], limits(leg, scope_.barred[leg]));
    for (const auto& layer : layers.value_or(Layers())) around.depths.add(layer, 0);
    around.depths.add(around.neighbors.of(start), 0);
    if (leg > 0) around.depths.add(start.id, 0);
  }
  while (around.reached().size() < kEnough && around.advance()) continue;
  return {scope_.barred, {around.reached().begin(), around.reached().end()}, scope_.ceiling};
}

std::optional<std::vector<WordId>> Planner::any_ladder(int steps, const Scope& scope) const {
  std::optional<std::vector<WordId>> ladder;
  Effort effort(query_.effort, meter_);
  ExactSearch(graph_, query_, scope, effort).run(steps, [&](std::span<const WordId> between) {
    ladder.emplace(between.begin(), between.end());
    return false;
  });
  return ladder;
}

}  // namespace wordladder::detail
