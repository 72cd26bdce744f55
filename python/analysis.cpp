// Answers the questions about the whole graph, whose results are too large to cross as JSON.
#include "bindings.hpp"

namespace wordladder::python {
namespace {

std::string stats(const Words& words, const py::dict& options, const py::object& progress) {
  const api::Request request = request_of("stats moves threads", options);
  return on_graph(request, progress, [&](const GraphOptions& graph) {
    const auto figures = graph_stats(words.dictionary(), graph, request.has("histogram"),
                                     !request.has("no-longest"));
    return all_written([&](const Writer& writer) { write_stats(figures, {Format::json}, writer); });
  });
}

// Maps each word that `Rank` gives to its `Figure`.
template <auto Rank, auto Figure>
py::dict ranking(const Words& words, const py::dict& options, const py::object& progress) {
  const auto rows = on_graph(request_of(kGraphRequests, options), progress, [&](const auto& graph) {
    return Rank(words.dictionary(), graph, SIZE_MAX);
  });
  py::dict figures;
  for (const auto& row : rows) figures[py::str(row.word)] = row.*Figure;
  return figures;
}

auto components(const Words& words, const py::dict& options) {
  return on_graph(request_of(kGraphRequests, options), Py_None, [&](const GraphOptions& graph) {
    std::vector<std::vector<std::string>> all;
    for_each_component(words.dictionary(), graph, [&](const auto& each) { all.push_back(each); });
    return all;
  });
}

auto ideal_pairs(const Words& words, const py::dict& options, const py::object& progress) {
  return on_graph(request_of(kGraphRequests, options), progress, [&](const GraphOptions& graph) {
    std::vector<std::pair<std::string, std::string>> all;
    for_each_ideal_pair(words.dictionary(), graph,
                        [&](const auto& from, const auto& to) { all.emplace_back(from, to); });
    return all;
  });
}

auto nodes_and_edges(const Words& words, const py::dict& options) {
  const api::Request request = request_of("export moves", options);
  return on_graph(request, Py_None, [&](const GraphOptions& graph) {
    std::vector<std::string> nodes;
    std::vector<std::pair<std::string, std::string>> edges;
    walk_graph(
        words.dictionary(), graph, request.text("component"),
        [&](const auto& word) { nodes.push_back(word); },
        [&](const auto& from, const auto& to) { edges.emplace_back(from, to); });
    return std::tuple(std::move(nodes), std::move(edges), graph.moves.two_way());
  });
}

}  // namespace

void bind_analysis(py::module_& module) {
  module.def("stats", stats);
  module.def("central", ranking<most_central, &CentralWord::score>);
  module.def("cut_words", ranking<cut_words, &CutWord::cut_off>);
  module.def("components", components);
  module.def("ideal_pairs", ideal_pairs);
  module.def("graph", nodes_and_edges);
}

}  // namespace wordladder::python
