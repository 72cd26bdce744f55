// The figures of whole graphs.
#include "analysis/centrality.hpp"
#include "analysis/distances.hpp"
#include "analysis/graphs.hpp"
#include "analysis/periphery.hpp"
#include "base/parallel.hpp"

namespace wordladder {

using detail::Components;
using detail::Lexicon;
using detail::Neighbors;
using detail::Periphery;
using detail::two_way_graphs_of;
using detail::WordId;

namespace {

// Visits the pairs that lie a diameter apart, in order, until `visit` returns false.
template <class Visit>
void for_each_farthest_pair(Periphery& periphery, const Lexicon& words, const Control& control,
                            Visit visit) {
  const int length = static_cast<int>(periphery.diameter(control)) + 1;
  periphery.for_each_pair(control, [&](WordId from, WordId to) {
    return visit(GraphStats::Longest{length, words.text(from), words.text(to)});
  });
}

// The `most` words with the highest figures, each as a `Row` of the two.
template <class Row, class Figure>
std::vector<Row> best_of(std::vector<std::pair<Figure, WordId>> ranked, std::size_t most,
                         const Dictionary& dictionary) {
  const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranked.size()));
  std::partial_sort(ranked.begin(), end, ranked.end(), [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first : a.second < b.second;
  });
  std::vector<Row> rows;
  for (auto row = ranked.begin(); row != end; ++row)
    rows.push_back({detail::words_of(dictionary).text(row->second), row->first});
  return rows;
}

GraphStats count_parts(const Components& components) {
  Neighbors graph = components.neighbors();
  const detail::WordRange range = graph.range();
  GraphStats stats{
      .letters = graph.moves().resize() ? 0 : graph.words().table_of(range.first).letters,
      .words = range.size,
      .components = components.with_edges() + components.isolated(),
      .largest_component = components.with_edges() > 0 ? components[0].size() : 1,
      .isolated = components.isolated()};
  for (std::size_t number = 0; number < components.with_edges(); ++number) {
    for (const WordId word : components[number]) {
      const std::uint64_t degree = graph.degree(word);
      stats.edges += degree;
      stats.max_degree = std::max(stats.max_degree, degree);
    }
  }
  stats.edges /= 2;
  return stats;
}

// Of the pairs that lie a diameter apart, this is the first.
GraphStats::Longest longest_in(Periphery& periphery, const Neighbors& graph,
                               const Control& control) {
  // With no edge, it is the first word alone. Ids are in code-point order only within a length, so
  // each length's first word is compared.
  const Lexicon& words = graph.words();
  WordId first = graph.range().first;
  for (WordId word = first; word < graph.range().end(); word = words.table_of(word).end())
    first = words.precedes(word, first) ? word : first;
  GraphStats::Longest longest{1, words.text(first), words.text(first)};
  for_each_farthest_pair(periphery, words, control, [&](const auto& pair) {
    longest = pair;
    return false;
  });
  return longest;
}

}  // namespace

std::vector<GraphStats> graph_stats(const Dictionary& dictionary, const GraphOptions& options,
                                    bool with_histogram, bool with_longest) {
  const std::vector<Neighbors> graphs = two_way_graphs_of(dictionary, options);
  std::vector<GraphStats> all(graphs.size());
  std::vector<std::optional<Components>> components(graphs.size());
  std::vector<std::optional<Periphery>> searches(graphs.size());
  detail::parallel_for(graphs.size(), options.control, detail::kMeasuring,
                       [&](std::size_t i, const detail::Worker& worker) {
                         all[i] = count_parts(components[i].emplace(graphs[i], worker.control));
                         if (with_longest) searches[i].emplace(*components[i], worker.control);
                       });
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    if (with_longest) all[i].longest = longest_in(*searches[i], graphs[i], options.control);
    if (!with_histogram) continue;
    all[i].histogram = detail::count_distances(*components[i], options.control);
    all[i].histogram.insert(all[i].histogram.begin(), 0);  // From steps to words.
  }
  return all;
}

void for_each_component(const Dictionary& dictionary, const GraphOptions& options,
                        const std::function<void(const std::vector<std::string>&)>& visit) {
  const Lexicon& words = detail::words_of(dictionary);
  for (const Neighbors& graph : two_way_graphs_of(dictionary, options)) {
    const Components components(graph, options.control);
    for (std::size_t i = 0; i < components.with_edges(); ++i)
      visit(words.texts(words.sorted(components[i])));
    const Neighbors stored = components.neighbors();
    for (WordId word = graph.range().first; word < graph.range().end(); ++word) {
      if (stored.is_isolated(word)) visit({words.text(word)});
    }
  }
}

void for_each_longest_pair(const Dictionary& dictionary, const GraphOptions& options,
                           const std::function<void(const GraphStats::Longest&)>& visit) {
  for (const Neighbors& graph : two_way_graphs_of(dictionary, options)) {
    const Components components(graph, options.control);
    Periphery periphery(components, options.control);
    for_each_farthest_pair(periphery, graph.words(), options.control, [&](const auto& pair) {
      visit(pair);
      return true;
    });
  }
}

std::vector<Hub> best_connected(const Dictionary& dictionary, const GraphOptions& options,
                                std::size_t most) {
  std::vector<std::pair<std::size_t, WordId>> ranked;
  for (Neighbors& graph : two_way_graphs_of(dictionary, options)) {
    graph.store_edges(options.control);
    for (WordId word = graph.range().first; word < graph.range().end(); ++word) {
      ranked.emplace_back(graph.degree(word), word);
    }
  }
  return best_of<Hub>(std::move(ranked), most, dictionary);
}

std::vector<CentralWord> most_central(const Dictionary& dictionary, const GraphOptions& options,
                                      std::size_t most) {
  std::vector<Components> graphs;
  std::vector<double> work{0};  // Running totals of each graph's estimated work.
  for (const Neighbors& graph : two_way_graphs_of(dictionary, options)) {
    const Components& components = graphs.emplace_back(graph, options.control);
    const double largest =
        components.with_edges() > 0 ? static_cast<double>(components[0].size()) : 1;
    work.push_back(work.back() + largest * largest);
  }
  std::vector<std::pair<double, WordId>> ranked;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    const auto scores = detail::betweenness(
        graphs[i],
        detail::part_of(options.control, work[i] / work.back(), work[i + 1] / work.back()));
    for (WordId word = graphs[i].range().first; word < graphs[i].range().end(); ++word)
      ranked.emplace_back(scores[word], word);
  }
  return best_of<CentralWord>(std::move(ranked), most, dictionary);
}

std::vector<CutWord> cut_words(const Dictionary& dictionary, const GraphOptions& options,
                               std::size_t most) {
  const std::vector<Neighbors> graphs = two_way_graphs_of(dictionary, options);
  std::vector<std::vector<std::pair<std::size_t, WordId>>> by_graph(graphs.size());
  detail::parallel_for(graphs.size(), options.control, "finding cut words",
                       [&](std::size_t i, const detail::Worker& worker) {
                         by_graph[i] =
                             find_cut_words(Components(graphs[i], worker.control), worker.control);
                       });
  std::vector<std::pair<std::size_t, WordId>> ranked;
  for (const auto& own : by_graph) ranked.insert(ranked.end(), own.begin(), own.end());
  return best_of<CutWord>(std::move(ranked), most, dictionary);
}

}  // namespace wordladder
