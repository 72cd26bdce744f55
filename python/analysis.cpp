#include "bindings.hpp"

namespace wordladder::python {
namespace {

// The rows of `Rank`, each as its word and its `Figure`.
template <auto Rank, auto Figure>
auto ranking(const Dictionary& dictionary, std::size_t letters, Text moves, unsigned threads,
             const py::object& progress) {
  const auto rows = interruptibly(threads, progress, [&](const Control& control) {
    return Rank(dictionary, {letters, Moves::parse(moves), control}, SIZE_MAX);
  });
  py::dict figures;
  for (const auto& row : rows) figures[py::str(row.word)] = row.*Figure;
  return figures;
}

}  // namespace

void bind_analysis(py::module_& module) {
  module.def("stats", [](const Dictionary& dictionary, std::size_t letters, Text moves,
                         bool histogram, unsigned threads, const py::object& progress) {
    return interruptibly(threads, progress, [&](const Control& control) {
      const auto stats =
          graph_stats(dictionary, {letters, Moves::parse(moves), control}, histogram);
      return all_written([&](const Writer& writer) { write_stats(stats, {Format::json}, writer); });
    });
  });
  module.def("central", ranking<most_central, &CentralWord::score>);
  module.def("cut_words", ranking<cut_words, &CutWord::cut_off>);
  module.def("components", [](const Dictionary& dictionary, std::size_t letters, Text moves) {
    return interruptibly([&](const Control& control) {
      std::vector<std::vector<std::string>> components;
      for_each_component(dictionary, {letters, Moves::parse(moves), control},
                         [&](const auto& words) { components.push_back(words); });
      return components;
    });
  });
  module.def("explore", [](const Dictionary& dictionary, Text word, Text moves) {
    return interruptibly([&](const Control& control) {
      return explore(dictionary, word, {0, Moves::parse(moves), control});
    });
  });
  module.def("graph",
             [](const Dictionary& dictionary, std::size_t letters, Text moves, Text component_of) {
               return interruptibly([&](const Control& control) {
                 const GraphOptions options{letters, Moves::parse(moves), control};
                 std::vector<std::string> words;
                 std::vector<std::pair<std::string, std::string>> edges;
                 walk_graph(
                     dictionary, options, component_of, [&](Text word) { words.push_back(word); },
                     [&](Text from, Text to) { edges.emplace_back(from, to); });
                 return std::tuple(std::move(words), std::move(edges), options.moves.two_way());
               });
             });
}

}  // namespace wordladder::python
