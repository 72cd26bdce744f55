#include "graph/stored_edges.hpp"

#include <numeric>

#include "wordladder/error.hpp"

namespace wordladder::detail {

StoredEdges::StoredEdges(WordRange words,
                         const std::function<void(const TakeClique&)>& list_cliques)
    : words_(words), starts_(words.size + 1) {
  std::vector<WordId> cliques;  // Each one's size, then its members.
  std::uint64_t edges = 0;
  list_cliques([&](std::span<const WordId> members) {
    cliques.push_back(static_cast<WordId>(members.size()));
    for (const WordId member : members) cliques.push_back(member);
    edges += members.size() * (members.size() - 1) / 2;
  });
  // Plain edges are quicker to follow, until there are so many that memory matters more.
  constexpr std::uint64_t kManyEdges = 1 << 22;
  const std::size_t smallest_kept = edges > kManyEdges ? 4 : kLargeClique;

  // Visits every entry with the number of its list: first those of the large cliques.
  const auto for_each_entry = [&](auto visit) {
    std::uint32_t number = words.end();
    for (const bool large : {true, false}) {
      for (std::size_t at = 0; at < cliques.size(); at += cliques[at] + 1) {
        const std::span members(&cliques[at + 1], cliques[at]);
        if (large != (members.size() >= smallest_kept)) continue;
        for (const WordId member : members) {
          for (const WordId other : large ? std::span(&number, 1) : members) {
            if (other != member) visit(member, other);
          }
          if (large) visit(number, member);
        }
        number += large ? 1 : 0;
      }
    }
  };
  std::uint64_t total = 0;
  for_each_entry([&](std::uint32_t list, WordId) {
    if (list - words.first + 1 == starts_.size()) starts_.push_back(0);
    ++starts_[list - words.first];
    ++total;
  });
  if (total > UINT32_MAX) throw Error("the graph is past the limit of 4 billion links.");
  has_cliques_ = starts_.size() > words.size + 1;
  // Each start is first its list's end, and moves back as the list fills: so cliques come last.
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(static_cast<std::size_t>(total));
  for_each_entry(
      [&](std::uint32_t list, WordId entry) { entries_[--starts_[list - words.first]] = entry; });
}

}  // namespace wordladder::detail
