#include "graph/built_graph.hpp"

#include <limits>
#include <numeric>

#include "wordladder/error.hpp"

namespace wordladder::detail {

BuiltGraph::BuiltGraph(WordId first, WordId words, const CliqueList& cliques)
    : first_(first), words_(words), edges_(cliques.edges()), starts_(words + 1) {
  // Plain edges are quicker to follow, until there are so many that memory matters more.
  constexpr std::uint64_t kManyEdges = 1 << 22;
  const std::size_t smallest_hub = edges_ > kManyEdges ? 4 : kLargeClique;
  std::uint64_t total = 0;
  cliques.for_each([&](std::span<const WordId> members) {
    const auto size = static_cast<std::uint32_t>(members.size());
    const bool hub = size >= smallest_hub;
    for (const WordId member : members) starts_[node_of(member)] += hub ? 1 : size - 1;
    total += std::uint64_t{size} * (hub ? 2 : size - 1);
    if (!hub) return;
    starts_.back() = size;
    starts_.push_back(0);
  });
  if (total > std::numeric_limits<std::uint32_t>::max()) {
    throw Error("the graph is past the limit of 4 billion links.");
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  links_.resize(static_cast<std::size_t>(total));

  // Lists fill from their ends, so the hubs go in first.
  Node hub = words;
  cliques.for_each([&](std::span<const WordId> members) {
    if (members.size() < smallest_hub) return;
    starts_[hub] -= static_cast<std::uint32_t>(members.size());
    std::copy(members.begin(), members.end(), &links_[starts_[hub]]);
    for (const WordId member : members) links_[--starts_[node_of(member)]] = id_of(hub);
    ++hub;
  });
  cliques.for_each([&](std::span<const WordId> members) {
    if (members.size() >= smallest_hub) return;
    for (const WordId member : members) {
      for (const WordId other : members) {
        if (other != member) links_[--starts_[node_of(member)]] = other;
      }
    }
  });
}

std::size_t BuiltGraph::degree(Node word) const {
  std::size_t degree = 0;
  for_each_link(word, [&](Node link) { degree += is_hub(link) ? raw_links(link).size() - 1 : 1; });
  return degree;
}

}  // namespace wordladder::detail
