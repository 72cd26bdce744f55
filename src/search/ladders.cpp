#include <map>
#include <stdexcept>

#include "access.hpp"
#include "dictionary.hpp"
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

  [[nodiscard]] Ladder along(const Dag::Path& path) const {
    Ladder ladder;
    ladder.reserve(path.size());
    for (const Dag::Node node : path) ladder.push_back(text(dag.word(node), node == 0));
    return ladder;
  }

  [[nodiscard]] const detail::PathCounts& counts() const {
    return lazy_counts.get([&] { return detail::PathCounts(dag); });
  }

  // By node. A search for an exact length can have several nodes in one place.
  [[nodiscard]] std::vector<Place> places() const {
    std::vector<Place> all(dag.size());
    for (Dag::Node node = dag.size(); node-- > 0;) {
      all[node].second = dag.word(node);
      const std::uint32_t next = all[node].first + (dag.word(node) == Dag::kJunction ? 0 : 1);
      for (const Dag::Node link : dag.links(node)) all[link].first = next;
    }
    return all;
  }

  Dictionary dictionary;
  std::string from;
  std::string to;
  detail::Lazy<detail::PathCounts> lazy_counts;
};

Ladders detail::ladders_of(Found found, Dictionary dictionary, std::string from, std::string to) {
  return Access::wrap<Ladders>(std::shared_ptr<Ladders::Impl>(
      new Ladders::Impl{std::move(found), std::move(dictionary), std::move(from), std::move(to)}));
}

const std::string& Ladders::from() const { return impl_->from; }
const std::string& Ladders::to() const { return impl_->to; }
int Ladders::length() const { return impl_->length; }
bool Ladders::complete() const { return impl_->complete; }
Count Ladders::count() const { return empty() ? Count() : impl_->counts().total(); }

Ladder Ladders::operator[](const Count& index) const {
  if (index >= count()) throw std::out_of_range("there is no ladder " + index.to_string());
  return impl_->along(impl_->counts().path_at(index));
}

Ladder Ladders::sample(Random& random) const {
  return empty() ? Ladder() : impl_->along(impl_->counts().sample(random));
}

Ladder Ladders::most_familiar() const {
  if (empty() || !impl_->favourite.empty()) return impl_->favourite;
  return impl_->along(detail::most_familiar_path(impl_->dag, detail::words_of(impl_->dictionary)));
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
  std::map<std::pair<std::size_t, std::string>, std::vector<Dag::Node>> nodes_at;
  for (Dag::Node node = 0; node < dag.size(); ++node) {
    const auto [layer, word] = places[node];
    if (word != Dag::kJunction) nodes_at[{layer, impl_->text(word, node == 0)}].push_back(node);
  }
  LayeredGraph graph{.digraphs = detail::words_of(impl_->dictionary).folding().digraphs};
  std::vector<std::size_t> position(dag.size());
  for (const auto& [place, nodes] : nodes_at) {
    for (const Dag::Node node : nodes) position[node] = graph.nodes.size();
    graph.nodes.push_back({place.second, place.first});
  }
  for (Dag::Node node = 1; node < dag.size(); ++node) {
    if (dag.word(node) == Dag::kJunction) continue;
    for (const Dag::Node next : dag.successors(node)) {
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
    const Dag::Node node = untried_[depth].back();
    untried_[depth].pop_back();
    ladder_[depth] = impl_->text(impl_->dag.word(node), node == 0);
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
