// Chooses and combines the searches that answer one query.
#pragma once

#include <set>

#include "search/breadth_first.hpp"
#include "search/exact_search.hpp"
#include "search/familiarity.hpp"
#include "search/found.hpp"

namespace wordladder::detail {

class Planner {
 public:
  Planner(const WordGraph& graph, const Query& query, ShortestSearch& search,
          const Control& control)
      : graph_(graph), query_(query), search_(search), meter_(control, "searching") {
    search.select(query.moves, query.from().letters(), meter_);
  }

  Found solve() {
    Found found;
    if (!query_.obstacle.empty()) return found;
    if (query_.from() != query_.to()) return query_.steps ? exact() : shortest();
    found.dag.add(Dag::kEnd, {});
    found.length = 1;
    return found;
  }

  // The shortest ladders among those whose rarest word is most familiar.
  // Bisects on the rarity that words may have. Via words have no say: they cannot be avoided.
  Found solve_easiest() {
    Found best = solve();
    if (best.length <= 2 || !graph_.words().ranked()) return best;
    Rarity fails = 0;
    Rarity works = bottleneck(best.dag, graph_.words(), query_.blocked);
    bool certain = true;
    while (works > fails + 1) {
      ceiling_ = fails + (works - fails) / 2;
      const Found trial = solve();
      if (trial.length > 0) {
        works = bottleneck(trial.dag, graph_.words(), query_.blocked);
      } else {
        fails = ceiling_;
        certain &= trial.complete;
      }
    }
    ceiling_ = works;
    best = solve();
    best.complete &= certain;
    return best;
  }

  // For a query without via words or steps.
  int plain_length() {
    if (!query_.obstacle.empty()) return 0;
    if (query_.from() == query_.to()) return 1;
    return search_.meet(query_.from(), query_.to(), usable(query_.blocked));
  }

  // For a query with steps. Returns false if cut short. `take` may use the same `search`.
  bool stream(const ExactSearch::Take& take) {
    if (claim_cut_words() == 0) return true;
    ExactSearch search(graph_, query_, barred_, meter_);
    search.run(*query_.steps, ceiling_, [&](std::span<const WordId> between) {
      search.renew_effort();
      return take(between);
    });
    return !search.cut_short();
  }

 private:
  static bool repeats_a_word(const Layers& layers) {
    std::vector<WordId> all;
    for (const auto& layer : layers) all.insert(all.end(), layer.begin(), layer.end());
    std::sort(all.begin(), all.end());
    return std::adjacent_find(all.begin(), all.end()) != all.end();
  }

  static std::vector<WordId> with_word(std::vector<WordId> ascending, WordId word) {
    ascending.insert(std::lower_bound(ascending.begin(), ascending.end(), word), word);
    return ascending;
  }

  static Found gathered(ExactSearch& search, int steps, Rarity ceiling) {
    Dag dag = search.gather(steps, ceiling);
    const int length = dag.size() > 0 ? steps + 1 : 0;
    return {std::move(dag), length, !search.cut_short()};
  }

  [[nodiscard]] WordFilter usable(const std::vector<WordId>& barred) const {
    // A search never passes its own ends, so the classic query needs no filter.
    const auto is_end = [&](WordId id) { return id == query_.from().id || id == query_.to().id; };
    if (query_.legs() == 1 && ceiling_ == kAnyRarity &&
        std::all_of(barred.begin(), barred.end(), is_end))
      return {};
    return [this, &barred](WordId id) {
      return graph_.words().rarity(id) <= ceiling_ &&
             !std::binary_search(barred.begin(), barred.end(), id);
    };
  }

  // A word that one leg cannot do without is barred to the others, which may make more words
  // indispensable. Fills `barred_`, and returns the fewest steps that the legs then need, or 0 if
  // there is no ladder. This proves at once that a via word in a blind alley is impossible.
  int claim_cut_words() {
    barred_.assign(query_.legs(), query_.blocked);
    for (std::set<WordId> claimed;;) {
      const std::size_t claimed_before = claimed.size();
      int steps = 0;
      for (std::size_t leg = 0; leg < query_.legs(); ++leg) {
        const Term& start = query_.stops[leg];
        const Term& goal = query_.stops[leg + 1];
        const auto layers = search_.trace(start, goal, usable(barred_[leg]));
        if (!layers) return 0;
        steps += static_cast<int>(layers->size()) + 1;
        for (const auto& layer : *layers) {
          const WordId word = layer.front();
          if (layer.size() > 1 || claimed.contains(word)) continue;
          if (search_.meet(start, goal, usable(with_word(barred_[leg], word))) > 0) continue;
          claimed.insert(word);
          for (std::size_t other = 0; other < query_.legs(); ++other) {
            if (other != leg) barred_[other] = with_word(barred_[other], word);
          }
        }
      }
      if (claimed.size() == claimed_before)
        return steps <= query_.steps.value_or(steps) ? steps : 0;
    }
  }

  // The legs' shortest ladders, end to end, are the answer unless they share a word.
  Found shortest() {
    Layers all;
    for (std::size_t leg = 0; leg < query_.legs(); ++leg) {
      auto layers = search_.trace(query_.stops[leg], query_.stops[leg + 1], usable(query_.blocked));
      if (!layers) return Found();
      if (leg > 0) all.push_back({query_.stops[leg].id});
      std::move(layers->begin(), layers->end(), std::back_inserter(all));
    }
    if (query_.legs() > 1 && repeats_a_word(all)) return shortest_tangled();
    return {search_.link(all), static_cast<int>(all.size()) + 2};
  }

  // Legs that share words are in general the disjoint paths problem, so lengths are tried in turn.
  Found shortest_tangled() {
    int steps = claim_cut_words();
    if (steps == 0) return Found();
    for (ExactSearch search(graph_, query_, barred_, meter_);; ++steps) {
      Found found = gathered(search, steps, ceiling_);
      const bool out_of_words = search.words_in_reach() + 1 < static_cast<std::size_t>(steps);
      if (found.length > 0 || !found.complete || out_of_words) return found;
    }
  }

  Found exact() {
    if (claim_cut_words() == 0) return Found();
    ExactSearch search(graph_, query_, barred_, meter_);
    Found found = gathered(search, *query_.steps, ceiling_);
    if (found.complete || found.length == 0 || !graph_.words().ranked()) return found;

    // The ladders found are merely the first in order, so look apart for one of familiar words.
    const Rarity rarest = bottleneck(found.dag, graph_.words(), query_.blocked);
    for (const Rarity ceiling : {kCommonest, kEveryday, kStandard}) {
      if (ceiling >= rarest || !found.favourite.empty()) break;
      ExactSearch(graph_, query_, barred_, meter_).run(*query_.steps, ceiling, [&](auto between) {
        found.favourite = query_.ladder(between, graph_.words());
        return false;
      });
    }
    return found;
  }

  const WordGraph& graph_;
  const Query& query_;
  ShortestSearch& search_;
  WorkMeter meter_;
  Rarity ceiling_ = kAnyRarity;
  std::vector<std::vector<WordId>> barred_;  // By leg, each ascending.
};

}  // namespace wordladder::detail
