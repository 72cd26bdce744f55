// The figures of whole graphs.
#include "analysis/distances.hpp"
#include "dictionary.hpp"
#include "parallel.hpp"
#include "wordladder/analysis.hpp"

namespace wordladder {

using detail::Components;
using detail::Lexicon;
using detail::Neighbors;
using detail::PeripherySearch;
using detail::WordId;

namespace {

// The graphs that the question is about. Throws for one-way moves.
std::vector<Neighbors> graphs_of(const Dictionary& dictionary, const GraphOptions& options) {
  const Moves moves = options.moves;
  if (!moves.two_way()) {
    throw Error(std::string("with ") + (moves.add ? "add but not remove" : "remove but not add") +
                ", moves are one-way, so components and distances between pairs are not defined." +
                "\nAllow both add and remove, or neither.");
  }
  if (moves.resize() && options.letters != 0) {
    throw Error(Message{"needs-all-lengths"} +
                "with add and remove, words of all lengths form one graph. Leave out " +
                Setting{"letters"} + ".");
  }
  const Lexicon& words = detail::words_of(dictionary);
  std::vector<Neighbors> graphs;
  for (WordId id = 0; id < words.size();) {
    const std::size_t letters = words.table_of(id).letters;
    const Neighbors graph(detail::graph_of(dictionary), moves, letters);
    if (options.letters == 0 || options.letters == letters) graphs.push_back(graph);
    id = graph.range().end();
  }
  return graphs;
}

// Visits the pairs that lie a diameter apart, in order, until `visit` returns false.
template <class Visit>
void for_each_farthest_pair(PeripherySearch search, const Neighbors& graph, const Control& control,
                            Visit visit) {
  const detail::Periphery periphery = std::move(search).finish(control);
  const Lexicon& words = graph.words();
  detail::Bfs bfs{graph, {control, "listing pairs"}};
  for (const WordId from : words.sorted(periphery.words)) {
    for (bfs.start(from); bfs.depth < periphery.diameter;) bfs.advance();
    for (const WordId to : words.sorted(bfs.frontier())) {
      if (words.precedes(to, from)) continue;
      const int length = static_cast<int>(periphery.diameter) + 1;
      if (!visit(GraphStats::Longest{length, words.text(from), words.text(to)})) return;
    }
  }
}

GraphStats count_parts(const Components& components) {
  Neighbors graph = components.neighbors();
  const detail::WordRange range = graph.range();
  GraphStats stats{
      .letters = graph.moves().resize() ? 0 : graph.words().table_of(range.first).letters,
      .words = range.size,
      .components = components.size(),
      .largest_component = components[0].size()};
  for (WordId word = range.first; word < range.end(); ++word) {
    const std::uint64_t degree = graph.degree(word);
    stats.edges += degree;
    stats.max_degree = std::max(stats.max_degree, degree);
    stats.isolated += degree == 0 ? 1 : 0;
  }
  stats.edges /= 2;
  return stats;
}

}  // namespace

std::vector<GraphStats> graph_stats(const Dictionary& dictionary, const GraphOptions& options,
                                    bool with_histogram) {
  const std::vector<Neighbors> graphs = graphs_of(dictionary, options);
  std::vector<GraphStats> all(graphs.size());
  std::vector<std::optional<Components>> components(graphs.size());
  std::vector<std::optional<PeripherySearch>> searches(graphs.size());
  detail::parallel_for(graphs.size(), options.control, "linking words",
                       [&](std::size_t i, const detail::Worker& worker) {
                         all[i] = count_parts(components[i].emplace(graphs[i], worker.control));
                         searches[i].emplace(*components[i], worker.control);
                       });
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    for_each_farthest_pair(std::move(*searches[i]), components[i]->neighbors(), options.control,
                           [&](const auto& pair) {
                             all[i].longest = pair;
                             return false;
                           });
    if (!with_histogram) continue;
    all[i].histogram = detail::count_distances(*components[i], options.control);
    all[i].histogram.insert(all[i].histogram.begin(), 0);  // From steps to words.
  }
  return all;
}

void for_each_component(const Dictionary& dictionary, const GraphOptions& options,
                        const std::function<void(const std::vector<std::string>&)>& visit) {
  const Lexicon& words = detail::words_of(dictionary);
  for (const Neighbors& graph : graphs_of(dictionary, options)) {
    const Components components(graph, options.control);
    for (std::size_t i = 0; i < components.size(); ++i)
      visit(words.texts(words.sorted(components[i])));
  }
}

void for_each_longest_pair(const Dictionary& dictionary, const GraphOptions& options,
                           const std::function<void(const GraphStats::Longest&)>& visit) {
  for (const Neighbors& graph : graphs_of(dictionary, options)) {
    const Components components(graph, options.control);
    if (components[0].size() == 1) continue;
    for_each_farthest_pair({components, options.control}, components.neighbors(), options.control,
                           [&](const auto& pair) {
                             visit(pair);
                             return true;
                           });
  }
}

std::vector<Hub> best_connected(const Dictionary& dictionary, const GraphOptions& options,
                                std::size_t most) {
  std::vector<std::pair<std::size_t, WordId>> ranked;
  for (Neighbors& graph : graphs_of(dictionary, options)) {
    graph.store_edges(options.control);
    for (WordId word = graph.range().first; word < graph.range().end(); ++word) {
      ranked.emplace_back(graph.degree(word), word);
    }
  }
  const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranked.size()));
  std::partial_sort(ranked.begin(), end, ranked.end(), [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first : a.second < b.second;
  });
  std::vector<Hub> hubs;
  for (auto hub = ranked.begin(); hub != end; ++hub) {
    hubs.push_back({detail::words_of(dictionary).text(hub->second), hub->first});
  }
  return hubs;
}

}  // namespace wordladder
