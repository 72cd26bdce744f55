#include <utility>

#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

// Stops a listing that has reached `--limit`.
struct Enough {};

RowWriter::Cell number_cell(std::size_t number) { return std::uint64_t{number}; }

std::vector<std::string> columns_of(const std::string& kind) {
  if (kind == "isolated") return {"word"};
  if (kind == "islands") return {"size", "words"};
  if (kind == "hubs") return {"word", "degree"};
  if (kind == "central") return {"word", "score"};
  if (kind == "cut-words") return {"word", "cut_off"};
  return {"from", "to", "length"};
}

void write_list(const std::string& kind, std::uint64_t limit, const Dictionary& dictionary,
                const GraphOptions& options, Output& output) {
  RowWriter rows(columns_of(kind), output.style().format, output.writer());
  const auto write = [&](const std::vector<RowWriter::Cell>& row) {
    rows.write(row);
    if (--limit == 0) throw Enough();
  };
  std::optional<std::size_t> graph;
  const auto write_component = [&](const std::vector<std::string>& words) {
    // The first component of each graph is its mainland.
    const std::size_t letters =
        options.moves.resize() ? 0 : split_letters(words[0], dictionary.folding()).size();
    const bool mainland = std::exchange(graph, letters) != letters;
    if (kind == "isolated" && words.size() == 1) write({words[0]});
    if (kind == "islands" && words.size() > 1 && !mainland)
      write({number_cell(words.size()), words});
  };
  try {
    if (kind == "hubs") {
      for (const Hub& hub : best_connected(dictionary, options, limit))
        write({hub.word, number_cell(hub.degree)});
    } else if (kind == "central") {
      for (const CentralWord& central : most_central(dictionary, options, limit))
        write({central.word, central.score});
    } else if (kind == "cut-words") {
      for (const CutWord& cut : cut_words(dictionary, options, limit))
        write({cut.word, number_cell(cut.cut_off)});
    } else if (kind == "longest") {
      for_each_longest_pair(dictionary, options, [&](const GraphStats::Longest& pair) {
        write({pair.from, pair.to, number_cell(static_cast<std::size_t>(pair.length))});
      });
    } else {
      for_each_component(dictionary, options, write_component);
    }
  } catch (const Enough&) {
    // The rest is not wanted.
  }
  rows.finish();
}

ExitCode run_stats(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  arguments.allow_one_of({"histogram", "list"});
  arguments.require_with("limit", "list");
  const WordLists lists = open_lists(arguments);
  const GraphOptions options{arguments.letters(), arguments.moves(), lists.options().control};
  const Dictionary dictionary = with_notes(lists.read(options.letters), arguments);
  if (dictionary.size() == 0) note("the list has no such words.");
  if (const std::string kind = arguments.text("list"); !kind.empty()) {
    const std::uint64_t limit =
        arguments.number("limit", 1).value_or(kind == "hubs" ? 20 : UINT64_MAX);
    output.while_read([&] { write_list(kind, limit, dictionary, options, output); });
    return kFound;
  }
  const bool histogram = arguments.has("histogram") || output.style().format == Format::svg;
  write_stats(graph_stats(dictionary, options, histogram), output.style(), output.writer());
  return kFound;
}

}  // namespace

Command stats_command() {
  return {"stats",
          "",
          "Measure the whole graph: components, hubs and the longest ladder.",
          "text|json|csv|svg",
          {{"letters", "N", "only the words of N letters"},
           {"histogram", "", "add the number of pairs at each length"},
           {"list", "isolated|islands|hubs|longest|central|cut-words",
            "list these instead of the figures"},
           {"limit", "N", "with --list, stop after N rows (default for hubs: 20)"},
           moves_option()},
          run_stats};
}

}  // namespace wordladder::cli
