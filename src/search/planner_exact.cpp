// The plans for which ladders must be found one by one: steps, and legs that get in each other's
// way.
#include <climits>
#include <set>

#include "search/familiarity.hpp"
#include "search/ladder_tree.hpp"
#include "search/planner.hpp"
#include "search/two_legs.hpp"

namespace wordladder::detail {
namespace {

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

void Planner::stream(Rarity rank, const TakeLadder& take) {
  scope_.ceiling = {rank, Scale::rank};
  const int fewest = claim_cut_words();
  if (fewest == 0) return;
  ExactSearch search(graph_, query_, scope_, effort_);
  for (int steps = std::max(fewest, *query_.steps); steps <= query_.most_steps; ++steps) {
    if (!search.run(steps, take) || search.out_of_words()) return;
  }
}

// When legs compete for words, the task is in general the disjoint paths problem, so lengths are
// tried in turn. Two legs under two-way moves are a flow problem instead, whose solution gives the
// length, one ladder and a small set of words to search.
Found Planner::shortest_when_legs_share(const Layers& first_leg, Want want) {
  if (query_.legs() > 2 || !query_.moves.two_way()) {
    const int fewest = claim_cut_words();
    return fewest == 0 ? Found() : gather(fewest, INT_MAX, true, want);
  }
  auto flow = find_two_legs(graph_, query_, first_leg, limits(0, query_.blocked), meter_);
  if (!flow) return Found();
  const int steps = static_cast<int>(flow->between.size()) + 1;
  scope_.barred.assign(2, query_.blocked);
  scope_.only = std::move(flow->candidates);
  Found found = want == Want::all ? gather(steps, steps, true, want) : Found();
  if (found.length == 0) {
    LadderTree one;
    one.add(flow->between);
    found = {std::move(one).finish(), steps + 1, want == Want::any};
    if (!found.complete) recover_from_cut_short(found, steps);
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
  // Claims are only a shortcut, so they have an allowance of their own and stop when it is spent.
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
    if (claimed.size() == claimed_before)
      return !query_.steps || steps <= query_.most_steps ? steps : 0;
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
  if (!found.complete && found.length > 0 && want == Want::all) recover_from_cut_short(found, most);
  return found;
}

// A search that was cut short has found only the first ladders in order. So a familiar ladder is
// searched for separately, and random draws are made among walks.
void Planner::recover_from_cut_short(Found& found, int most) const {
  const int steps = found.length - 1;
  found.effort = query_.effort;
  found.walks = [&graph = graph_, query = query_, scope = scope_, steps, most] {
    return walks_of(graph, query, scope, steps, most);
  };
  if (!graph_.words().ranks_differ()) return;
  const Rarity rarest = bottleneck(found.dag, graph_.words(), Scale::rank, query_.blocked);
  Scope familiar = scope_;
  for (const Rarity ceiling : {kCommonest, kEveryday, kStandard, kUnranked}) {
    if (ceiling >= rarest || found.favourite) break;
    familiar.ceiling = {std::min(ceiling, scope_.ceiling.most), Scale::rank};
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
    const auto layers =
        search_.trace(start, query_.stops[leg + 1], limits(leg, scope_.barred[leg]));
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
