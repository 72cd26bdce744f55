// Draws a layered graph. Each position in a word has a colour, which both a changed letter and the
// edges that change it take.
#include <array>

#include "render/crossings.hpp"
#include "render/formats.hpp"

namespace wordladder {
namespace detail {

std::string svg_start(int width, int height, std::string_view title) {
  return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + attribute("width", width) +
         attribute("height", height) +
         attribute("viewBox", "0 0 " + std::to_string(width) + " " + std::to_string(height)) +
         " role=\"img\">\n<title>" + xml_text(title) +
         "</title>\n<rect class=\"wl-paper\" width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
}

namespace {

// Distinct to colour-blind readers too, and dark enough for text on white.
constexpr std::array<std::string_view, 6> kColours{"#0072b2", "#c85200", "#00805c",
                                                   "#a8448a", "#8a6d00", "#5b4bc4"};
constexpr std::string_view kGrey = "#7a828c";
constexpr std::string_view kRouteFill = "#fff1c2";

Error too_large_to_draw(std::size_t words) {
  return Error("the picture would have " + with_commas(words) +
               " words, which is past the limit of 2,000.");
}

// What both kinds of picture show.
struct Drawing {
  Drawing(const LayeredGraph& layered, const Ladder& route)
      : graph(layered), on_route(layered.nodes.size()) {
    if (graph.nodes.size() > kMaxPictureWords) throw too_large_to_draw(graph.nodes.size());
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
      const auto& [word, layer] = graph.nodes[node];
      if (layer >= graph.nodes.size()) throw Error("a layered graph must have no empty layer.");
      tiles.push_back(tiles_of({word}, "", graph.digraphs, graph.written).front());
      on_route[node] = layer < route.size() && route[layer] == word;
    }
    for (const auto& [from, to] : graph.edges) {
      const Ladder step{graph.nodes.at(from).word, graph.nodes.at(to).word};
      const std::vector<Tile> after = tiles_of(step, "", graph.digraphs).back();
      std::string_view colour = kGrey;
      const bool single =
          std::count_if(after.begin(), after.end(), std::mem_fn(&Tile::changed)) == 1;
      for (std::size_t p = 0; p < after.size(); ++p) {
        if (!after[p].changed) continue;
        tiles[to][p].changed = true;
        if (single) colour = kColours.at(p % kColours.size());
      }
      edge_colours.push_back(colour);
    }
    ordering = order_layers(graph);
  }

  // `open` is given a colour and returns the markup that starts a marked letter.
  template <class Open>
  [[nodiscard]] std::string label(std::size_t node, std::string (*escape)(std::string_view),
                                  Open open, std::string_view close) const {
    // Graphviz and some SVG viewers lay spans out left to right and shape each alone, which
    // scrambles such a word. It stays in one piece, and its edges' colours show what changed.
    if (runs_right_to_left(graph.nodes[node].word))
      return escape(printable(graph.nodes[node].word));
    return marked_up(
        as_written(graph.nodes[node].word, graph.written), tiles[node], escape,
        [&](std::size_t p) { return open(kColours.at(p % kColours.size())); }, close);
  }

  [[nodiscard]] bool is_route(std::size_t edge) const {
    return on_route[graph.edges[edge].first] && on_route[graph.edges[edge].second];
  }

  // Long ladders read best downward, and wide layers as columns.
  [[nodiscard]] bool runs_across() const {
    return ordering.size() <= 8 || std::any_of(ordering.begin(), ordering.end(),
                                               [](auto& layer) { return layer.size() > 12; });
  }

  const LayeredGraph& graph;
  std::vector<std::vector<Tile>> tiles;  // By node.
  std::vector<bool> on_route;
  std::vector<std::string_view> edge_colours;
  Ordering ordering;
};

struct Point {
  int x = 0;
  int y = 0;

  [[nodiscard]] std::string text() const { return std::to_string(x) + " " + std::to_string(y); }
};

struct Geometry {
  explicit Geometry(const Drawing& drawing)
      : across(drawing.runs_across()), centres(drawing.graph.nodes.size()) {
    constexpr int kMargin = 16;
    int columns = 1;
    int widest = 1;
    for (const auto& node : drawing.graph.nodes) {
      columns = std::max(columns, static_cast<int>(display_width(node.word)));
    }
    for (const auto& layer : drawing.ordering)
      widest = std::max(widest, static_cast<int>(layer.size()));
    box = {columns * 10 + 22, 30};
    const int gap = across ? std::min(48 + widest * 2, 260) : 20 + widest * 3;
    const int along = (across ? box.x : box.y) + gap;
    const int aside = (across ? box.y : box.x) + 14;
    const int layers = std::max(1, static_cast<int>(drawing.ordering.size()));
    for (int layer = 0; layer < static_cast<int>(drawing.ordering.size()); ++layer) {
      const auto& nodes = drawing.ordering[static_cast<std::size_t>(layer)];
      // In a tall picture a thin layer spreads out, so that its edges fan less steeply.
      const int count = static_cast<int>(nodes.size());
      const int pitch = widest > 12 && count > 0 ? aside * widest / count : aside;
      int offset = ((widest - 1) * aside - (count - 1) * pitch) / 2;
      for (const std::size_t node : nodes) {
        const Point corner = across ? Point{layer * along, offset} : Point{offset, layer * along};
        centres[node] = {kMargin + corner.x + box.x / 2, kMargin + corner.y + box.y / 2};
        offset += pitch;
      }
    }
    const Point extent{(layers - 1) * along, (widest - 1) * aside};
    size = {2 * kMargin + box.x + (across ? extent.x : extent.y),
            2 * kMargin + box.y + (across ? extent.y : extent.x)};
  }

  [[nodiscard]] std::string curve(std::size_t from, std::size_t to) const {
    const Point reach = across ? Point{box.x / 2, 0} : Point{0, box.y / 2};
    const Point a{centres[from].x + reach.x, centres[from].y + reach.y};
    const Point b{centres[to].x - reach.x, centres[to].y - reach.y};
    const Point middle{(a.x + b.x) / 2, (a.y + b.y) / 2};
    const Point out = across ? Point{middle.x, a.y} : Point{a.x, middle.y};
    const Point in = across ? Point{middle.x, b.y} : Point{b.x, middle.y};
    return "M" + a.text() + "C" + out.text() + " " + in.text() + " " + b.text();
  }

  bool across;
  Point box;
  Point size;
  std::vector<Point> centres;
};

std::string title_of(const LayeredGraph& graph, const Ladder& route) {
  if (graph.nodes.empty()) return "No ladder";
  if (route.empty()) return "Words around " + printable(graph.nodes.front().word);
  return "Ladders from " + printable(route.front()) + " to " + printable(route.back());
}

}  // namespace
}  // namespace detail

using detail::attribute;

LayeredGraph drawable_graph(const Ladders& ladders) {
  const std::size_t words = ladders.graph_size();
  if (words > kMaxPictureWords) throw detail::too_large_to_draw(words);
  return ladders.graph();
}

std::string to_svg(const LayeredGraph& graph, const Ladder& route) {
  const detail::Drawing drawing(graph, route);
  const detail::Geometry geometry(drawing);
  std::string svg =
      detail::svg_start(geometry.size.x, geometry.size.y, detail::title_of(graph, route));
  svg += "<g fill=\"none\">\n";
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    svg += "<path" +
           attribute("d", geometry.curve(graph.edges[edge].first, graph.edges[edge].second)) +
           attribute("stroke", drawing.edge_colours[edge]) +
           (drawing.is_route(edge) ? " stroke-width=\"3\"/>\n"
                                   : " stroke-width=\"1.3\" opacity=\".7\"/>\n");
  }
  svg +=
      "</g>\n<g font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16\" "
      "text-anchor=\"middle\" fill=\"#1c2128\">\n";
  const auto open = [](std::string_view colour) {
    return "<tspan" + attribute("fill", colour) +
           R"( font-weight="bold" text-decoration="underline">)";
  };
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    const detail::Point centre = geometry.centres[node];
    const bool on_route = drawing.on_route[node];
    svg += "<g" + attribute("class", on_route ? "wl-word wl-route" : "wl-word") +
           attribute("data-word", printable(graph.nodes[node].word)) + "><rect" +
           attribute("x", centre.x - geometry.box.x / 2) +
           attribute("y", centre.y - geometry.box.y / 2) + attribute("width", geometry.box.x) +
           attribute("height", geometry.box.y) + " rx=\"7\"" +
           attribute("fill", on_route ? detail::kRouteFill : "#f6f8fa") +
           attribute("stroke", on_route ? "#1c2128" : "#9aa3ad") + "/><text" +
           attribute("x", centre.x) + attribute("y", centre.y + 5) + ">" +
           drawing.label(node, detail::xml_text, open, "</tspan>") + "</text></g>\n";
  }
  return svg + "</g>\n</svg>\n";
}

std::string to_dot(const LayeredGraph& graph, const Ladder& route) {
  const detail::Drawing drawing(graph, route);
  // A ladder of exact length may use a word in more than one layer.
  std::vector<std::string> names;
  for (const auto& [word, layer] : graph.nodes) {
    std::string name = detail::dot_string(printable(word));
    if (std::find(names.begin(), names.end(), name) != names.end()) {
      name = detail::dot_string(printable(word) + " (" + std::to_string(layer) + ")");
    }
    names.push_back(std::move(name));
  }
  std::string dot = std::string("digraph ladders {\n  rankdir=") +
                    (drawing.runs_across() ? "LR" : "TB") +
                    ";\n  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f6f8fa\", "
                    "fontname=\"monospace\"];\n";
  const auto open = [](std::string_view colour) {
    return "<font" + attribute("color", colour) + "><b>";
  };
  for (const auto& layer : drawing.ordering) {
    dot += "  { rank=same;\n";
    for (const std::size_t node : layer) {
      dot += "    " + names[node] + " [label=<" +
             drawing.label(node, detail::dot_label_text, open, "</b></font>") + ">" +
             (drawing.on_route[node] ? "," + attribute("fillcolor", detail::kRouteFill) : "") +
             "];\n";
    }
    dot += "  }\n";
  }
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    dot += "  " + names[graph.edges[edge].first] + " -> " + names[graph.edges[edge].second] +
           " [color=\"" + std::string(drawing.edge_colours[edge]) +
           (drawing.is_route(edge) ? "\", penwidth=2.5];\n" : "\"];\n");
  }
  return dot + "}\n";
}

}  // namespace wordladder
