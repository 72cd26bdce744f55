#include <algorithm>
#include <limits>
#include <stdexcept>

#include "search/ladders_impl.hpp"

namespace wordladder {
namespace {

using detail::Dag;
using detail::Rarity;

const detail::Lexicon& lexicon_of(const Ladders::Impl& set) {
  return detail::graph_of(set.dictionary).words();
}

std::string word_at(const Ladders::Impl& set, Dag::Index node) {
  if (set.dag.word(node) != Dag::kEnd) return lexicon_of(set).text(set.dag.word(node));
  return node == 0 ? set.to : set.from;
}

Ladder ladder_along(const Ladders::Impl& set, const detail::Tally::Path& path) {
  Ladder ladder;
  for (const Dag::Index node : path) ladder.push_back(word_at(set, node));
  return ladder;
}

const detail::Tally& tally_of(const Ladders::Impl& set) {
  return set.tally.get([&] { return std::make_unique<detail::Tally>(set.dag); });
}

// Visits the nodes of each layer in turn, groups left out.
template <class Visit>
void for_each_layer(const Dag& dag, Visit visit) {
  if (dag.size() == 0) return;
  std::vector<bool> seen(dag.size());
  for (std::vector<Dag::Index> layer{dag.top()}; !layer.empty();) {
    visit(layer);
    std::vector<Dag::Index> next;
    // Groups join the end of this layer, to be opened in their turn.
    for (std::size_t i = 0; i < layer.size(); ++i) {
      for (const Dag::Index link : dag.links(layer[i])) {
        if (seen[link]) continue;
        seen[link] = true;
        (dag.word(link) == Dag::kGroup ? layer : next).push_back(link);
      }
    }
    layer = std::move(next);
  }
}

// The nodes of a search for exact lengths can repeat a word within a layer.
std::vector<detail::WordId> distinct_words(const Dag& dag, const std::vector<Dag::Index>& layer) {
  std::vector<detail::WordId> ids;
  ids.reserve(layer.size());
  for (const Dag::Index node : layer) ids.push_back(dag.word(node));
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

}  // namespace

const std::string& Ladders::from() const { return impl_->from; }
const std::string& Ladders::to() const { return impl_->to; }
int Ladders::length() const { return impl_->length; }
bool Ladders::complete() const { return impl_->complete; }
Count Ladders::count() const { return empty() ? Count() : tally_of(*impl_).total(); }

Ladder Ladders::operator[](const Count& index) const {
  if (index >= count()) throw std::out_of_range("there is no ladder " + index.to_string());
  return ladder_along(*impl_, tally_of(*impl_).path_at(index));
}

Ladder Ladders::sample(Random& random) const {
  return empty() ? Ladder() : ladder_along(*impl_, tally_of(*impl_).sample(random));
}

Ladder Ladders::most_familiar() const {
  if (!impl_->favourite.empty()) return impl_->favourite;
  const detail::Lexicon& words = lexicon_of(*impl_);
  if (empty() || !words.ranked()) return *begin();
  const Dag& dag = impl_->dag;
  const auto rarity = [&](Dag::Index node) {
    return dag.word(node) >= Dag::kGroup ? 0 : words.rarity(dag.word(node));
  };
  const auto least_below = [&](Dag::Index node, const std::vector<std::uint64_t>& costs) {
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (const Dag::Index link : dag.links(node)) least = std::min(least, costs[link]);
    return least;
  };

  // First the least rare that a ladder's rarest word can be, then the least sum within that.
  std::vector<std::uint64_t> costs(dag.size());
  for (Dag::Index node = 1; node < dag.size(); ++node) {
    costs[node] = std::max<std::uint64_t>(rarity(node), least_below(node, costs));
  }
  const std::uint64_t rarest = costs.back();
  constexpr std::uint64_t kBarred = std::uint64_t{1} << 62;
  for (Dag::Index node = 1; node < dag.size(); ++node) {
    costs[node] = rarity(node) > rarest ? kBarred : rarity(node) + least_below(node, costs);
  }

  detail::Tally::Path path{dag.top()};
  while (path.back() != 0) {
    const auto next = dag.successors(path.back());
    path.push_back(*std::min_element(next.begin(), next.end(),
                                     [&](auto a, auto b) { return costs[a] < costs[b]; }));
  }
  return ladder_along(*impl_, path);
}

std::size_t Ladders::graph_size() const {
  std::size_t size = 0;
  for_each_layer(impl_->dag,
                 [&](const auto& layer) { size += distinct_words(impl_->dag, layer).size(); });
  return size;
}

LayeredGraph Ladders::graph() const {
  const Dag& dag = impl_->dag;
  LayeredGraph graph;
  std::vector<std::size_t> position(dag.size());
  std::size_t depth = 0;
  for_each_layer(dag, [&](const std::vector<Dag::Index>& layer) {
    std::vector<std::pair<std::string, Dag::Index>> named;
    named.reserve(layer.size());
    for (const Dag::Index node : layer) named.emplace_back(word_at(*impl_, node), node);
    std::sort(named.begin(), named.end());
    for (std::size_t i = 0; i < named.size(); ++i) {
      if (i == 0 || named[i].first != named[i - 1].first) {
        graph.nodes.push_back({named[i].first, depth});
      }
      position[named[i].second] = graph.nodes.size() - 1;
    }
    ++depth;
  });
  for (Dag::Index node = 1; node < dag.size(); ++node) {
    if (dag.word(node) == Dag::kGroup) continue;
    for (const Dag::Index next : dag.successors(node)) {
      graph.edges.emplace_back(position[node], position[next]);
    }
  }
  std::sort(graph.edges.begin(), graph.edges.end());
  graph.edges.erase(std::unique(graph.edges.begin(), graph.edges.end()), graph.edges.end());
  return graph;
}

Ladders::Iterator Ladders::begin() const {
  Iterator first;
  if (empty()) return first;
  first.impl_ = impl_;
  first.ladder_.resize(static_cast<std::size_t>(length()));
  first.untried_.resize(first.ladder_.size());
  first.untried_[0] = {impl_->dag.top()};
  first.descend(0);
  return first;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it pairs with `begin`.
Ladders::Iterator Ladders::end() const { return {}; }

// Takes the next untried word at `depth`, and the first at every depth below it.
void Ladders::Iterator::descend(std::size_t depth) {
  for (; depth < ladder_.size(); ++depth) {
    const Dag::Index node = untried_[depth].back();
    untried_[depth].pop_back();
    ladder_[depth] = word_at(*impl_, node);
    if (node == 0) return;
    untried_[depth + 1] = impl_->dag.successors(node);
    std::reverse(untried_[depth + 1].begin(), untried_[depth + 1].end());
  }
}

Ladders::Iterator& Ladders::Iterator::operator++() {
  for (std::size_t depth = untried_.size(); depth-- > 0;) {
    if (untried_[depth].empty()) continue;
    descend(depth);
    return *this;
  }
  return *this = Iterator();
}

Ladders::Iterator Ladders::Iterator::operator++(int) {
  Iterator before = *this;
  ++*this;
  return before;
}

}  // namespace wordladder
