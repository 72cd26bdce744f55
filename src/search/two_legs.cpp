// Such a ladder is two paths out of the via word that share no other word: a flow of two units at
// the least cost (Suurballe, 1974). The first unit takes a shortest path to FROM, the TRUNK. The
// second goes to TO, and may take over a word of the trunk. The trunk's unit must then leave it
// somewhere earlier, which is a step backward, at a cost of -1 for each step given up.
//
// Dijkstra's search needs no cost to be negative. So each step is charged its cost less what it
// gains in distance from the via word, which changes the cost of every path to TO alike.
#include "search/two_legs.hpp"

#include "search/dijkstra.hpp"

namespace wordladder::detail {
namespace {

class TwoLegSearch {
 public:
  TwoLegSearch(const WordGraph& graph, const Query& query, const Limits& limits,
               const WorkMeter& meter)
      : query_(query),
        limits_(limits),
        around_{{graph, query.moves, query.from().letters()}, meter},
        next_to_from_(around_.neighbors.of(query.from())),
        next_to_goal_(around_.neighbors.of(query.to())) {
    around_.neighbors.remember();
    std::erase_if(next_to_from_, [&](WordId word) {
      return limits.first && !limits.first(word == via() ? kNoWord : word);
    });
  }

  std::optional<TwoLegs> find(const Layers& first_leg) {
    lay_trunk(first_leg);
    if (!search_.reach(kGoal, [this](WordId word) { expand(word); })) return std::nullopt;
    TwoLegs found{.candidates = search_.on_cheapest_paths()};
    // Any other flow of this cost differs by another second path, or another trunk.
    for (const auto& layer : first_leg)
      found.candidates.insert(found.candidates.end(), layer.begin(), layer.end());
    std::erase_if(found.candidates, [](WordId word) { return word >= kStart; });
    found.candidates.push_back(via());
    found.between = untangled();
    return found;
  }

 private:
  static constexpr WordId kFrom = kStart + 1;  // `kStart` is the via word, and `kGoal` is TO.

  [[nodiscard]] WordId via() const { return query_.stops[1].id; }

  void lay_trunk(const Layers& first_leg) {
    trunk_ = {kStart};
    for (auto layer = first_leg.rbegin(); layer != first_leg.rend(); ++layer) {
      const auto near = around_.neighbors.of(trunk_.size() == 1 ? via() : trunk_.back());
      trunk_.push_back(*std::find_first_of(layer->begin(), layer->end(), near.begin(), near.end()));
    }
    trunk_.push_back(kFrom);
    for (around_.start(via()); around_.depth + 1 < trunk_.size();)
      around_.advance(around_.frontier(), limits_.usable);
  }

  // The distance from the via word, capped at the trunk's length. The cap keeps every cost from
  // being negative too, and spares most of a search.
  [[nodiscard]] std::uint32_t distance(WordId word) const {
    if (word >= kStart) return word == kStart ? 0 : around_.depth;
    return std::min(around_.depths[word], around_.depth);
  }
  [[nodiscard]] bool on_trunk(WordId word) const { return trunk_[distance(word)] == word; }

  void expand(WordId word) {
    const std::uint32_t here = distance(word);
    const auto step_to = [&](WordId next) {
      // TO may be nearer than the cut-off, so it counts as at no distance. No step leaves it.
      const std::uint32_t there = next == kGoal ? 0 : distance(next);
      search_.offer(on_trunk(next) ? trunk_[there - 1] : next, {here + 1 - there});
    };
    if (word != kStart && on_trunk(word)) search_.offer(trunk_[here - 1], {});
    const WordId own = word == kStart ? via() : word;
    for (const WordId next : around_.neighbors.of(own)) {
      around_.meter.add();
      if (limits_.usable(next)) step_to(next);
    }
    if (std::count(next_to_from_.begin(), next_to_from_.end(), own) > 0) step_to(kFrom);
    if (std::count(next_to_goal_.begin(), next_to_goal_.end(), own) > 0) step_to(kGoal);
  }

  // Lays the second path's steps over the trunk's, and follows both ways out of the via word.
  [[nodiscard]] std::vector<WordId> untangled() const {
    tsl::robin_map<WordId, WordId> next;
    for (std::size_t i = 1; i + 1 < trunk_.size(); ++i) next[trunk_[i]] = trunk_[i + 1];
    for (WordId word = kGoal; word != kStart;) {
      const WordId earlier = search_.before(word).back();
      next[earlier] = on_trunk(word) ? trunk_[distance(word) + 1] : word;
      word = earlier;
    }
    std::array<std::vector<WordId>, 2> legs{{{trunk_[1]}, {next[kStart]}}};
    for (std::vector<WordId>& leg : legs) {
      while (leg.back() < kStart) leg.push_back(next[leg.back()]);
    }
    if (legs[0].back() == kGoal) std::swap(legs[0], legs[1]);
    std::vector<WordId> between(legs[0].rbegin() + 1, legs[0].rend());
    between.push_back(via());
    between.insert(between.end(), legs[1].begin(), legs[1].end() - 1);
    return between;
  }

  const Query& query_;
  const Limits& limits_;
  Bfs around_;  // From the via word.
  std::vector<WordId> next_to_from_;
  std::vector<WordId> next_to_goal_;
  std::vector<WordId> trunk_;  // By distance.
  Dijkstra search_;
};

}  // namespace

std::optional<TwoLegs> find_two_legs(const WordGraph& graph, const Query& query,
                                     const Layers& first_leg, const Limits& limits,
                                     const WorkMeter& meter) {
  return TwoLegSearch(graph, query, limits, meter).find(first_leg);
}

}  // namespace wordladder::detail
