#include <algorithm>
#include <numeric>
#include <optional>

#include "analysis/survey.hpp"
#include "parallel.hpp"
#include "pulse.hpp"

namespace wordladder {
namespace detail {

std::vector<std::size_t> graph_lengths(const Lexicon& words, const GraphOptions& options) {
  if (!options.moves.two_way()) {
    throw Error(std::string("with ") +
                (options.moves.add ? "add but not remove" : "remove but not add") +
                ", moves are one-way, so components and distances between pairs are not defined." +
                "\nAllow both add and remove, or neither.");
  }
  if (options.moves.resize() && options.letters != 0) {
    throw Error("with add and remove, words of all lengths form one graph. Leave out --letters.");
  }
  if (options.moves.resize()) return std::vector<std::size_t>(words.size() > 0 ? 1 : 0, 0);
  std::vector<std::size_t> lengths;
  for (std::size_t letters = 1; letters <= words.longest(); ++letters) {
    const bool wanted = options.letters == 0 || letters == options.letters;
    if (wanted && words.table(letters).size > 0) lengths.push_back(letters);
  }
  return lengths;
}

namespace {

std::vector<WordId> sorted_ids(std::span<const Node> nodes, const BuiltGraph& graph,
                               const Lexicon& words) {
  std::vector<WordId> ids;
  ids.reserve(nodes.size());
  for (const Node node : nodes) ids.push_back(graph.id_of(node));
  words.sort_unique(ids);
  return ids;
}

// Visits the pairs in order, until `visit` returns false.
template <class Visit>
void for_each_rim_pair(const Rim& rim, const BuiltGraph& graph, const Lexicon& words, Visit visit) {
  Flood flood(graph);
  for (const WordId from : sorted_ids(rim.words, graph, words)) {
    const std::span<const Node> reached = flood.from(graph.node_of(from));
    const auto farthest = std::partition_point(
        reached.begin(), reached.end(), [&](Node word) { return flood.steps(word) < rim.steps; });
    for (const WordId to : sorted_ids({farthest, reached.end()}, graph, words)) {
      if (words.precedes(to, from)) continue;
      const int length = static_cast<int>(rim.steps) + 1;
      if (!visit(GraphStats::Longest{length, words.text(from), words.text(to)})) return;
    }
  }
}

GraphStats count_parts(const Survey& survey, std::size_t letters) {
  GraphStats stats;
  stats.letters = letters;
  stats.words = survey.graph.words();
  stats.edges = survey.graph.edges();
  stats.components = survey.components.size();
  stats.largest_component = survey.components[0].size();
  for (Node word = 0; word < survey.graph.words(); ++word) {
    const std::uint64_t degree = survey.graph.degree(word);
    stats.max_degree = std::max(stats.max_degree, degree);
    stats.isolated += degree == 0 ? 1 : 0;
  }
  return stats;
}

}  // namespace
}  // namespace detail

using detail::Node;
using detail::Survey;

std::vector<GraphStats> graph_stats(const Dictionary& dictionary, const GraphOptions& options,
                                    bool with_histogram) {
  const detail::WordGraph& graph = detail::graph_of(dictionary);
  const std::vector<std::size_t> lengths = detail::graph_lengths(graph.words(), options);
  std::vector<GraphStats> all(lengths.size());
  std::vector<std::optional<Survey>> surveys(lengths.size());
  std::vector<std::optional<detail::RimSearch>> rims(lengths.size());
  detail::parallel_for(lengths.size(), options.control, "linking words",
                       [&](std::size_t i, const detail::Worker& worker) {
                         const Survey& survey = surveys[i].emplace(
                             detail::survey_of(graph, options.moves, lengths[i], worker.control));
                         all[i] = detail::count_parts(survey, lengths[i]);
                         rims[i].emplace(survey, worker.control);
                       });
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    const detail::Rim rim = std::move(*rims[i]).finish(options.control);
    detail::for_each_rim_pair(rim, surveys[i]->graph, graph.words(), [&](const auto& pair) {
      all[i].longest = pair;
      return false;
    });
    if (!with_histogram) continue;
    all[i].histogram = detail::count_distances(*surveys[i], options.control);
    all[i].histogram.insert(all[i].histogram.begin(), 0);  // From steps to words.
  }
  return all;
}

void for_each_component(const Dictionary& dictionary, const GraphOptions& options,
                        const std::function<void(const std::vector<std::string>&)>& visit) {
  const detail::WordGraph& graph = detail::graph_of(dictionary);
  for (const std::size_t letters : detail::graph_lengths(graph.words(), options)) {
    const Survey survey = detail::survey_of(graph, options.moves, letters, options.control);
    for (std::size_t i = 0; i < survey.components.size(); ++i) {
      visit(graph.words().texts(
          detail::sorted_ids(survey.components[i], survey.graph, graph.words())));
    }
  }
}

void for_each_longest_pair(const Dictionary& dictionary, const GraphOptions& options,
                           const std::function<void(const GraphStats::Longest&)>& visit) {
  const detail::WordGraph& graph = detail::graph_of(dictionary);
  detail::Pulse pulse(options.control, "listing pairs");
  for (const std::size_t letters : detail::graph_lengths(graph.words(), options)) {
    const Survey survey = detail::survey_of(graph, options.moves, letters, options.control);
    if (survey.graph.edges() == 0) continue;
    const detail::Rim rim = detail::RimSearch(survey, options.control).finish(options.control);
    detail::for_each_rim_pair(rim, survey.graph, graph.words(), [&](const auto& pair) {
      pulse.beat(survey.components[0].size());
      visit(pair);
      return true;
    });
  }
}

std::vector<Hub> best_connected(const Dictionary& dictionary, const GraphOptions& options,
                                std::size_t most) {
  const detail::WordGraph& graph = detail::graph_of(dictionary);
  std::vector<std::pair<std::size_t, detail::WordId>> ranked;
  for (const std::size_t letters : detail::graph_lengths(graph.words(), options)) {
    const detail::BuiltGraph& built = graph.built(options.moves, letters, options.control);
    for (Node word = 0; word < built.words(); ++word) {
      ranked.emplace_back(built.degree(word), built.id_of(word));
    }
  }
  const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranked.size()));
  std::partial_sort(ranked.begin(), end, ranked.end(), [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first : a.second < b.second;
  });
  std::vector<Hub> hubs;
  for (auto hub = ranked.begin(); hub != end; ++hub) {
    hubs.push_back({graph.words().text(hub->second), hub->first});
  }
  return hubs;
}

}  // namespace wordladder
