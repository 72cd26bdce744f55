#include <map>
#include <set>
#include <stdexcept>

#include "base/access.hpp"
#include "dictionary/dictionary.hpp"
#include "search/familiarity.hpp"
#include "search/found.hpp"
#include "search/path_counts.hpp"

namespace wordladder {

using detail::Dag;

struct Ladders::Impl : detail::Found {
  using Place = std::pair<std::uint32_t, detail::WordId>;  // A layer and a word.

  [[nodiscard]] std::string text(detail::WordId word, bool is_last) const {
    if (word != Dag::kEnd) return detail::words_of(dictionary).text(word);
    return is_last ? to : from;
  }

  [[nodiscard]] Ladder around(std::span<const detail::WordId> between) const {
    Ladder ladder{from};
    ladder.reserve(between.size() + 2);
    for (const detail::WordId word : between) ladder.push_back(text(word, false));
    if (length > 1) ladder.push_back(to);
    return ladder;
  }

  // Draws walks until one repeats no word. Every walk is equally likely, so every ladder is too.
  [[nodiscard]] Ladder draw_among_walks(Random& random) const {
    constexpr std::uint64_t kTriesPerStep = 16;
    const Dag& all = lazy_walks.get([&] { return walks ? walks() : Dag(); });
    for (std::uint64_t tries = 0; all.size() > 0 && tries <= effort;) {
      const auto& paths = lazy_walk_counts.get([&] { return detail::PathCounts(all); });
      const std::vector<detail::WordId> between = all.between(paths.sample(random));
      if (!detail::has_repeat(between)) return around(between);
      tries += kTriesPerStep * between.size();
    }
    throw Error(Message{"cut-short"} + "the search from " + in_quotes(from) + " to " +
                in_quotes(to) + " was cut short before it could make a uniform draw. Raise " +
                Setting{"effort"} + ".");
  }

  [[nodiscard]] const detail::PathCounts& counts() const {
    return lazy_counts.get([&] { return detail::PathCounts(dag); });
  }

  // Returns the place of each node. A search for an exact length can have several nodes in one
  // place. Where lengths differ the goal has several places, and they are added at the end.
  [[nodiscard]] std::vector<Place> places() const {
    std::vector<Place> all(dag.size());
    std::set<Place> goals;
    for (Dag::Node node = dag.size(); node-- > 0;) {
      all[node].second = dag.word(node);
      const std::uint32_t next = all[node].first + (dag.word(node) == Dag::kJunction ? 0 : 1);
      for (const Dag::Node link : dag.links(node)) {
        all[link].first = next;
        if (link == 0) goals.emplace(next, Dag::kEnd);
      }
    }
    all.insert(all.end(), goals.begin(), goals.end());
    return all;
  }

  Dictionary dictionary;
  std::string from;
  std::string to;
  detail::Lazy<detail::PathCounts> lazy_counts;
  detail::Lazy<Dag> lazy_walks;
  detail::Lazy<detail::PathCounts> lazy_walk_counts;
};

Ladders detail::ladders_of(Found found, Dictionary dictionary, std::string from, std::string to) {
  return Access::wrap<Ladders>(std::shared_ptr<Ladders::Impl>(
      new Ladders::Impl{std::move(found), std::move(dictionary), std::move(from), std::move(to)}));
}

const std::string& Ladders::from() const { return impl_->from; }
const std::string& Ladders::to() const { return impl_->to; }
const Dictionary& Ladders::dictionary() const { return impl_->dictionary; }
int Ladders::length() const { return impl_->length; }
bool Ladders::alike() const { return impl_->alike; }
bool Ladders::complete() const { return impl_->complete; }
std::optional<std::uint64_t> Ladders::cost() const { return impl_->cost; }
Count Ladders::count() const { return empty() ? Count() : impl_->counts().total(); }

Ladder Ladders::operator[](const Count& index) const {
  if (index >= count()) throw std::out_of_range("there is no ladder " + index.to_string());
  return impl_->around(impl_->dag.between(impl_->counts().path_at(index)));
}

Ladder Ladders::sample(Random& random) const {
  if (empty()) return {};
  if (!complete()) return impl_->draw_among_walks(random);
  return impl_->around(impl_->dag.between(impl_->counts().sample(random)));
}

Ladder Ladders::most_familiar() const {
  if (empty()) return {};
  if (impl_->favourite) return impl_->around(*impl_->favourite);
  return impl_->around(most_familiar_between(impl_->dag, detail::words_of(impl_->dictionary)));
}

std::size_t Ladders::graph_size() const {
  std::vector<Impl::Place> places = impl_->places();
  std::erase_if(places, [](Impl::Place place) { return place.second == Dag::kJunction; });
  std::sort(places.begin(), places.end());
  return static_cast<std::size_t>(std::unique(places.begin(), places.end()) - places.begin());
}

LayeredGraph Ladders::graph() const {
  const Dag& dag = impl_->dag;
  const std::vector<Impl::Place> places = impl_->places();
  std::map<std::pair<std::size_t, std::string>, std::size_t> positions;
  const auto position = [&](std::uint32_t layer, detail::WordId word) -> std::size_t& {
    return positions[{layer, impl_->text(word, layer > 0)}];
  };
  for (const auto& [layer, word] : std::set(places.begin(), places.end())) {
    if (word != Dag::kJunction) position(layer, word);
  }
  LayeredGraph graph{.digraphs = detail::words_of(impl_->dictionary).folding().digraphs,
                     .written = detail::writing_of(impl_->dictionary)};
  for (auto& [place, number] : positions) {
    number = graph.nodes.size();
    graph.nodes.push_back({place.second, place.first});
  }
  std::vector<std::size_t> by_node(dag.size());
  for (Dag::Node node = 1; node < dag.size(); ++node) {
    const auto [layer, word] = places[node];
    if (word == Dag::kJunction) continue;
    by_node[node] = position(layer, word);
    for (const Dag::Node next : dag.successors(node))
      graph.edges.emplace_back(by_node[node],
                               next == 0 ? position(layer + 1, Dag::kEnd) : by_node[next]);
  }
  std::sort(graph.edges.begin(), graph.edges.end());
  graph.edges.erase(std::unique(graph.edges.begin(), graph.edges.end()), graph.edges.end());
  return graph;
}

Ladders::Iterator Ladders::begin() const {
  Iterator first;
  if (empty()) return first;
  first.impl_ = impl_;
  first.untried_ = {{impl_->dag.start()}};
  first.descend(0);
  return first;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it pairs with `begin`.
Ladders::Iterator Ladders::end() const { return {}; }

// Takes the next untried word at `depth`, and the first at every depth below it.
void Ladders::Iterator::descend(std::size_t depth) {
  for (;; ++depth) {
    const Dag::Node node = untried_[depth].back();
    untried_[depth].pop_back();
    if (depth == ladder_.size()) ladder_.emplace_back();
    ladder_[depth] = impl_->text(impl_->dag.word(node), node == 0);
    if (node == 0) return ladder_.resize(depth + 1);
    if (depth + 1 == untried_.size()) untried_.emplace_back();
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
