#include "search/planner.hpp"

#include <algorithm>

namespace wordladder::detail {
namespace {

constexpr std::string_view kSearching = "searching";

bool repeats_a_word(const Layers& layers) {
  std::vector<WordId> all;
  for (const auto& layer : layers) all.insert(all.end(), layer.begin(), layer.end());
  std::sort(all.begin(), all.end());
  return std::adjacent_find(all.begin(), all.end()) != all.end();
}

// Via words have no say: they cannot be avoided.
Rarity rarest_of(std::span<const WordId> ids, const Query& query, const Lexicon& words) {
  Rarity rarest = 0;
  for (const WordId id : ids) {
    const bool chosen =
        id < Dag::kGroup && std::none_of(query.stops.begin(), query.stops.end(),
                                         [id](auto& stop) { return stop.id == id; });
    if (chosen) rarest = std::max(rarest, words.rarity(id));
  }
  return rarest;
}

// The least rarity that the rarest word of one of the ladders has.
Rarity bottleneck_of(const Dag& dag, const Query& query, const Lexicon& words) {
  std::vector<Rarity> below(dag.size(), kAnyRarity);
  below[0] = 0;
  for (Dag::Index node = 1; node < dag.size(); ++node) {
    for (const Dag::Index link : dag.links(node)) below[node] = std::min(below[node], below[link]);
    below[node] = std::max(below[node], rarest_of(std::array{dag.word(node)}, query, words));
  }
  return below.back();
}

}  // namespace

Found Planner::solve(Query& query) {
  Found found;
  if (!query.obstacle.empty()) return found;
  if (query.from() == query.to()) {
    found.dag.add(Dag::kEnd, {});
    found.length = 1;
    return found;
  }
  navigator_.aim(query.moves, query.from().letters());
  Pulse pulse(control_, kSearching);
  return query.steps ? exact(query, pulse) : shortest(query, pulse);
}

// Bisects on the rarity that words may have.
Found Planner::solve_easiest(Query& query) {
  Found best = solve(query);
  if (best.length <= 2 || !navigator_.words().ranked()) return best;
  Rarity fails = 0;
  Rarity works = bottleneck_of(best.dag, query, navigator_.words());
  bool certain = true;
  while (works > fails + 1) {
    query.passable.ceiling = fails + (works - fails) / 2;
    const Found trial = solve(query);
    if (trial.length > 0) {
      works = bottleneck_of(trial.dag, query, navigator_.words());
    } else {
      fails = query.passable.ceiling;
      certain &= trial.complete;
    }
  }
  query.passable.ceiling = works;
  best = solve(query);
  best.complete &= certain;
  return best;
}

int Planner::plain_length(const Query& query) {
  if (!query.obstacle.empty()) return 0;
  if (query.from() == query.to()) return 1;
  navigator_.aim(query.moves, query.from().letters());
  Pulse pulse(control_, kSearching);
  return search_.run(query.from(), query.to(), query.passable, pulse);
}

int Planner::search_leg(const Query& query, std::size_t leg, const std::vector<WordId>& barred,
                        Pulse& pulse, Layers* layers) {
  Passable passable = query.passable;
  passable.blocked.insert(passable.blocked.end(), barred.begin(), barred.end());
  return search_.run(query.stops[leg], query.stops[leg + 1], passable, pulse, layers);
}

Found Planner::shortest(const Query& query, Pulse& pulse) {
  Layers layers;
  Layers leg_layers;
  for (std::size_t leg = 0; leg < query.legs(); ++leg) {
    if (search_leg(query, leg, {}, pulse, &leg_layers) == 0) return {};
    if (leg > 0) layers.push_back({query.stops[leg].id});
    std::move(leg_layers.begin(), leg_layers.end(), std::back_inserter(layers));
  }
  if (query.legs() > 1 && repeats_a_word(layers)) return shortest_tangled(query, pulse);
  Found found;
  found.length = static_cast<int>(layers.size()) + 2;
  found.dag = Dag::from_layers(std::move(layers), navigator_, marks_, pulse);
  return found;
}

// A word that one leg cannot do without is barred to the others, which may make more words
// indispensable. Returns the fewest steps that the legs then need, or 0 if one is cut off. This
// proves at once that a via word at the end of a blind alley is impossible.
int Planner::claim_bottlenecks(const Query& query, Layers& barred, Pulse& pulse) {
  std::vector<WordId> claimed;
  for (Layers layers;;) {
    const std::size_t claimed_before = claimed.size();
    int steps = 0;
    for (std::size_t leg = 0; leg < query.legs(); ++leg) {
      const int length = search_leg(query, leg, barred[leg], pulse, &layers);
      if (length == 0) return 0;
      steps += length - 1;
      for (const auto& layer : layers) {
        const WordId word = layer.front();
        if (layer.size() > 1 || std::count(claimed.begin(), claimed.end(), word) > 0) continue;
        std::vector<WordId> without = barred[leg];
        without.push_back(word);
        if (search_leg(query, leg, without, pulse, nullptr) > 0) continue;
        claimed.push_back(word);
        for (std::size_t other = 0; other < query.legs(); ++other) {
          if (other != leg) barred[other].push_back(word);
        }
      }
    }
    if (claimed.size() == claimed_before) return steps;
  }
}

// The legs' shortest ladders share words. In general that is the disjoint paths problem, so lengths
// are tried in turn.
Found Planner::shortest_tangled(const Query& query, Pulse& pulse) {
  Layers barred(query.legs());
  int steps = claim_bottlenecks(query, barred, pulse);
  if (steps == 0) return {};
  ExactSearch search(query, barred, navigator_, pulse);
  for (Found found;; ++steps) {
    found.dag = search.gather(steps, query.passable.ceiling);
    found.complete = !search.cut_short();
    found.length = found.dag.size() > 0 ? steps + 1 : 0;
    const bool out_of_words = search.words_in_reach() + 1 < static_cast<std::size_t>(steps);
    if (found.length > 0 || !found.complete || out_of_words) return found;
  }
}

Found Planner::exact(const Query& query, Pulse& pulse) {
  Layers barred(query.legs());
  const int fewest = claim_bottlenecks(query, barred, pulse);
  if (fewest == 0 || fewest > *query.steps) return {};
  ExactSearch search(query, barred, navigator_, pulse);
  Found found;
  found.dag = search.gather(*query.steps, query.passable.ceiling);
  found.length = found.dag.size() > 0 ? *query.steps + 1 : 0;
  found.complete = !search.cut_short();
  if (found.complete || found.length == 0 || !navigator_.words().ranked()) return found;

  // The ladders found are merely the first in order, so look apart for one of familiar words.
  const Rarity rarest = bottleneck_of(found.dag, query, navigator_.words());
  for (const Rarity ceiling : {kCommonest, kEveryday, kStandard}) {
    if (ceiling >= rarest || !found.favourite.empty()) break;
    ExactSearch(query, barred, navigator_, pulse).run(*query.steps, ceiling, [&](auto ladder) {
      found.favourite.assign(ladder.begin(), ladder.end());
      return false;
    });
  }
  return found;
}

bool Planner::stream(const Query& query, const ExactSearch::Take& take) {
  navigator_.aim(query.moves, query.from().letters());
  Pulse pulse(control_, kSearching);
  Layers barred(query.legs());
  const int fewest = claim_bottlenecks(query, barred, pulse);
  if (fewest == 0 || fewest > *query.steps) return true;
  ExactSearch search(query, barred, navigator_, pulse);
  search.run(*query.steps, query.passable.ceiling, [&](std::span<const WordId> ladder) {
    search.renew_effort();
    return take(ladder);
  });
  return !search.cut_short();
}

}  // namespace wordladder::detail
