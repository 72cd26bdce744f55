// Writes the figures of `stats` and `explore`.
#include "render/formats.hpp"

namespace wordladder {
namespace {

using detail::counted;
using detail::padded_left;
using detail::with_commas;

constexpr std::size_t kBarWidth = 40;

using Figures = std::vector<std::pair<std::string, std::uint64_t>>;

Figures figures_of(const GraphStats& graph) {
  return {{"letters", graph.letters},
          {"words", graph.words},
          {"edges", graph.edges},
          {"components", graph.components},
          {"largest_component", graph.largest_component},
          {"isolated", graph.isolated},
          {"max_degree", graph.max_degree}};
}

bool has_longest(const std::vector<GraphStats>& stats) {
  return stats.empty() || stats.front().longest.length > 0;
}

std::string stats_json(const std::vector<GraphStats>& stats) {
  detail::JsonWriter json;
  json.open('{').key("lengths").open('[');
  for (const GraphStats& graph : stats) {
    (&graph == stats.data() ? json : json.new_line()).open('{');
    for (const auto& [name, value] : figures_of(graph))
      json.field_if(name, name != "letters" || value != 0, value);
    if (has_longest(stats)) {
      json.key("longest").open('{').field("length", graph.longest.length);
      json.field("from", graph.longest.from).field("to", graph.longest.to).close('}');
    }
    if (!graph.histogram.empty()) {
      json.key("histogram").open('{');
      for (std::size_t length = 2; length < graph.histogram.size(); ++length) {
        json.field(std::to_string(length), graph.histogram[length]);
      }
      json.close('}');
    }
    json.close('}');
  }
  return json.close(']').close('}').end_line();
}

void write_stats_csv(const std::vector<GraphStats>& stats, const Writer& writer) {
  if (!stats.empty() && !stats.front().histogram.empty()) {
    RowWriter rows({"letters", "length", "pairs"}, Format::csv, writer);
    for (const GraphStats& graph : stats) {
      for (std::uint64_t length = 2; length < graph.histogram.size(); ++length) {
        rows.write({std::uint64_t{graph.letters}, length,
                    graph.histogram[static_cast<std::size_t>(length)]});
      }
    }
    return;
  }
  std::vector<std::string> columns;
  for (const auto& figure : figures_of({})) columns.push_back(figure.first);
  if (has_longest(stats))
    columns.insert(columns.end(), {"longest_length", "longest_from", "longest_to"});
  RowWriter rows(columns, Format::csv, writer);
  for (const GraphStats& graph : stats) {
    std::vector<RowWriter::Cell> row;
    for (const auto& figure : figures_of(graph)) row.emplace_back(figure.second);
    row.insert(row.end(), {static_cast<std::uint64_t>(graph.longest.length), graph.longest.from,
                           graph.longest.to});
    row.resize(columns.size());
    rows.write(row);
  }
}

void write_stats_table(const std::vector<GraphStats>& stats, const Writer& writer) {
  std::vector<std::vector<std::string>> rows{{"letters", "words", "edges", "components", "largest",
                                              "isolated", "degree", "longest ladder"}};
  for (const GraphStats& graph : stats) {
    auto& row = rows.emplace_back();
    for (const auto& figure : figures_of(graph)) row.push_back(with_commas(figure.second));
    if (graph.letters == 0) row.front() = "all";
    row.push_back(graph.edges == 0 ? "none"
                                   : counted(graph.longest.length, "word") + ", " +
                                         graph.longest.from + " to " + graph.longest.to);
  }
  std::vector<std::size_t> widths(rows.front().size() - 1);
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      writer((i > 0 ? "  " : "") + padded_left(row[i], widths[i]));
    writer((has_longest(stats) ? "  " + row.back() : "") + "\n");
  }
}

void write_histogram(const GraphStats& graph, const Style& style, const Writer& writer) {
  if (graph.histogram.size() <= 2) return;
  const std::uint64_t largest = *std::max_element(graph.histogram.begin(), graph.histogram.end());
  const std::size_t width = std::max<std::size_t>(with_commas(largest).size(), 5);
  writer("\n" + (graph.letters == 0 ? "All words" : counted(graph.letters, "letter")) +
         ": pairs by the length of their shortest ladder\nwords  " + padded_left("pairs", width) +
         "\n");
  for (std::size_t length = 2; length < graph.histogram.size(); ++length) {
    const std::uint64_t pairs = graph.histogram[length];
    writer(padded_left(std::to_string(length), 5) + "  " + padded_left(with_commas(pairs), width) +
           (style.terminal ? "  " + detail::bar(pairs, largest, kBarWidth) : "") + "\n");
  }
}

// The first few words, within about `columns`.
std::string some_of(const std::vector<std::string>& words, std::size_t columns) {
  std::string text;
  for (const std::string& word : words) {
    if (!text.empty() && detail::display_width(text + word) >= columns) return text + " …";
    text.append(text.empty() ? "" : " ").append(word);
  }
  return text;
}

void write_levels_for_people(const std::vector<std::vector<std::string>>& levels,
                             const Writer& writer) {
  constexpr std::size_t kWidth = 20;
  std::size_t largest = 0;
  std::size_t reached = 0;
  for (const auto& level : levels) {
    largest = std::max(largest, level.size());
    reached += level.size();
  }
  if (levels.size() == 1) return writer(levels[0].at(0) + " has no neighbours.\n");
  writer("steps    words\n");
  for (std::size_t steps = 1; steps < levels.size(); ++steps) {
    const std::string bar = detail::bar(levels[steps].size(), largest, kWidth);
    writer(padded_left(std::to_string(steps), 5) +
           padded_left(with_commas(levels[steps].size()), 9) + "  " + bar +
           std::string(kWidth + 2 - bar.size() / 3, ' ') + some_of(levels[steps], 38) + "\n");
  }
  writer(levels[0].at(0) + " reaches " + counted(reached - 1, "word") + ". The farthest, at " +
         counted(levels.size() - 1, "step") + ": " + some_of(levels.back(), 300) + "\n");
}

}  // namespace

void write_stats(const std::vector<GraphStats>& stats, const Style& style, const Writer& writer) {
  detail::require_format(style.format, {Format::text, Format::json, Format::csv, Format::svg},
                         "figures");
  if (style.format == Format::svg) return writer(detail::histogram_chart(stats));
  if (style.format == Format::csv) return write_stats_csv(stats, writer);
  if (style.format == Format::json) return writer(stats_json(stats));
  write_stats_table(stats, writer);
  for (const GraphStats& graph : stats) write_histogram(graph, style, writer);
}

void write_levels(const std::vector<std::vector<std::string>>& levels, const Style& style,
                  const Writer& writer) {
  const std::string& word = levels.at(0).at(0);
  if (style.format == Format::text && style.terminal) {
    std::vector<std::vector<std::string>> shown = levels;
    for (std::vector<std::string>& level : shown) {
      for (std::string& each : level) each = detail::as_written(each, style.written);
    }
    return write_levels_for_people(shown, writer);
  }
  detail::JsonWriter json;
  if (style.format == Format::json) {
    json.open('{').field("word", word).key("farthest").open('{').field("steps", levels.size() - 1);
    writer(json.field("words", levels.back()).close('}').key("levels").take());
  }
  RowWriter rows({"steps", "count", "words"}, style.format, writer);
  for (std::size_t steps = 0; steps < levels.size(); ++steps) {
    rows.write({std::uint64_t{steps}, std::uint64_t{levels[steps].size()}, levels[steps]});
  }
  rows.finish();
  if (style.format == Format::json) writer(json.close('}').end_line());
}

}  // namespace wordladder
