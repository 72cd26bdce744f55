// Writes the word graph for other tools.
#include "render/formats.hpp"

namespace wordladder {

void write_graph(const Dictionary& dictionary, const GraphOptions& options,
                 std::string_view component_of, Format format, const Writer& writer) {
  using detail::attribute;
  using detail::dot_string;
  detail::require_format(format, {Format::csv, Format::graphml, Format::dot}, "a graph");
  const bool directed = !options.moves.two_way();
  const auto walk = [&](const std::string& start, auto word_line, auto edge_line,
                        std::string_view end) {
    writer(start);
    walk_graph(
        dictionary, options, component_of,
        [&](const std::string& word) { writer(word_line(word)); },
        [&](const std::string& from, const std::string& to) { writer(edge_line(from, to)); });
    writer(end);
  };
  if (format == Format::csv) {
    walk(
        "source,target\n", [](auto&) { return ""; },
        [](auto& from, auto& to) {
          return detail::csv_cell(from) + "," + detail::csv_cell(to) + "\n";
        },
        "");
  } else if (format == Format::dot) {
    walk(
        directed ? "digraph words {\n" : "graph words {\n",
        [](auto& word) {
          // Graphviz labels a node with its name, and would take these characters in it for markup.
          const bool needs_label = detail::has_any(word, "&\\%");
          return "  " + dot_string(word) +
                 (needs_label ? " [label=<" + detail::dot_label_text(word) + ">]" : "") + ";\n";
        },
        [&](auto& from, auto& to) {
          return "  " + dot_string(from) + (directed ? " -> " : " -- ") + dot_string(to) + ";\n";
        },
        "}\n");
  } else {
    const auto key = [](std::string_view name, std::string_view type) {
      return "<key" + attribute("id", name) + attribute("for", "node") +
             attribute("attr.name", name) + attribute("attr.type", type) + "/>\n";
    };
    const auto data = [](std::string_view name, std::string_view value) {
      return "<data" + attribute("key", name) + ">" + detail::xml_text(value) + "</data>";
    };
    walk(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n" +
            key("name", "string") +
            (dictionary.knows_frequencies() ? key("frequency", "double") : "") + "<graph" +
            attribute("edgedefault", directed ? "directed" : "undirected") + ">\n",
        [&](auto& word) {
          const std::optional<double> figure = dictionary.frequency_of(word);
          return "<node" + attribute("id", word) + ">" + data("name", word) +
                 (figure ? data("frequency", detail::as_it_was_read(*figure)) : "") + "</node>\n";
        },
        [](auto& from, auto& to) {
          return "<edge" + attribute("source", from) + attribute("target", to) + "/>\n";
        },
        "</graph>\n</graphml>\n");
  }
}

}  // namespace wordladder
