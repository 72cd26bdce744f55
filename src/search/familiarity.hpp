// What "most familiar" means, wherever one ladder or one word is chosen for someone.
//
// Words are judged by their rank, in which a marked word is rarer than any clean one. The most
// familiar ladder is the one whose rarest word between the ends is least rare. A tie goes to the
// ladder with the fewest marked words, then to the least sum of ranks, then to the first in order.
// Single words are simply compared by rank.
#pragma once

#include "search/dag.hpp"

namespace wordladder::detail {

// What a word adds to a ladder's sum of ranks. A marked word outweighs thousands of clean ones.
constexpr std::uint64_t burden_of(std::uint64_t rank) {
  return rank > kUnranked ? rank << 12 : rank;
}

// Returns a cost for each node: `combine(its word's value on the scale, the least cost of a
// successor)`. Ends, junctions and the words in `exempt`, which is ascending, have the value 0.
template <class Combine>
std::vector<std::uint64_t> least_costs(const Dag& dag, const Lexicon& words, Scale scale,
                                       std::span<const WordId> exempt, Combine combine) {
  std::vector<std::uint64_t> costs(dag.size());
  for (Dag::Node node = 1; node < dag.size(); ++node) {
    const WordId word = dag.word(node);
    const bool counts =
        word < Dag::kJunction && !std::binary_search(exempt.begin(), exempt.end(), word);
    std::uint64_t below = UINT64_MAX;
    for (const Dag::Node link : dag.links(node)) below = std::min(below, costs[link]);
    costs[node] = combine(std::uint64_t{counts ? words.value_on(scale, word) : 0}, below);
  }
  return costs;
}

// Finds each ladder's rarest word on the scale, and returns the least of those values.
inline Rarity bottleneck(const Dag& dag, const Lexicon& words, Scale scale,
                         std::span<const WordId> exempt = {}) {
  const auto rarer = [](std::uint64_t own, std::uint64_t below) { return std::max(own, below); };
  return static_cast<Rarity>(least_costs(dag, words, scale, exempt, rarer).back());
}

// Returns the words between the ends of the most familiar ladder. A ladder's rarest word counts as
// having a rank of at least `floor`.
inline std::vector<WordId> most_familiar_between(const Dag& dag, const Lexicon& words,
                                                 Rarity floor = 0) {
  constexpr std::uint64_t kBarred = std::uint64_t{1} << 62;  // Above any sum, with room to add.
  const Rarity rarest = std::max(floor, bottleneck(dag, words, Scale::rank));
  const auto sums =
      least_costs(dag, words, Scale::rank, {}, [&](std::uint64_t own, std::uint64_t below) {
        return own > rarest ? kBarred : burden_of(own) + below;
      });
  Dag::Path path{dag.start()};
  while (path.back() != 0) {
    const std::vector<Dag::Node> next = dag.successors(path.back());
    path.push_back(*std::min_element(next.begin(), next.end(),
                                     [&](auto a, auto b) { return sums[a] < sums[b]; }));
  }
  return dag.between(path);
}

// Most familiar first.
inline std::vector<WordId> by_familiarity(std::span<const WordId> ids, const Lexicon& words) {
  std::vector<WordId> order = words.sorted(ids);
  std::stable_sort(order.begin(), order.end(),
                   [&](WordId a, WordId b) { return words.rank(a) < words.rank(b); });
  return order;
}

}  // namespace wordladder::detail
