#include <chrono>
#include <utility>

#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

// This is thrown to stop a listing that has reached `--limit`.
struct LimitReached {};

RowWriter::Cell number_cell(std::size_t number) { return std::uint64_t{number}; }

std::vector<std::string> columns_of(const std::string& kind) {
  if (kind == "components") return {"word", "component"};
  if (kind == "ideal") return {"from", "to"};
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
    if (--limit == 0) throw LimitReached();
  };
  std::optional<std::size_t> last_letters;
  const auto write_component = [&](const std::vector<std::string>& words) {
    // Each word length has its own graph, whose largest component comes first and is no island.
    const std::size_t letters =
        options.moves.resize() ? 0 : split_letters(words[0], dictionary.folding()).size();
    const bool is_largest = std::exchange(last_letters, letters) != letters;
    if (kind == "isolated" && words.size() == 1) write({words[0]});
    if (kind == "islands" && words.size() > 1 && !is_largest)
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
    } else if (kind == "components") {
      const std::vector<std::int32_t> labels = component_labels(dictionary, options);
      auto label = labels.begin();
      dictionary.for_each_word(
          [&](const auto& word) {
            write({word, number_cell(*label++)});
          },
          options.letters);
    } else if (kind == "ideal") {
      for_each_ideal_pair(dictionary, options, [&](auto& from, auto& to) { write({from, to}); });
    } else if (kind == "longest") {
      for_each_longest_pair(dictionary, options, [&](const GraphStats::Longest& pair) {
        write({pair.from, pair.to, number_cell(static_cast<std::size_t>(pair.length))});
      });
    } else {
      for_each_component(dictionary, options, write_component);
    }
  } catch (const LimitReached&) {
    // The rest is not wanted.
  }
  rows.finish();
}

// If the job proves slow, these options show the cheap figures while it goes on.
GraphOptions with_preview(const Dictionary& dictionary, GraphOptions options, Output& output) {
  using Clock = std::chrono::steady_clock;
  options.control.progress = [&output, cheap = graph_stats(dictionary, options, false, false),
                              due = Clock::now() + std::chrono::milliseconds(200),
                              progress = options.control.progress](const Progress& at) mutable {
    if (!cheap.empty() && Clock::now() > due) {
      write_stats(std::exchange(cheap, {}), output.style(), output.writer());
      output.write("\n");
    }
    return !progress || progress(at);
  };
  return options;
}

}  // namespace

ExitCode run_stats(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  const WordLists lists = open_lists(arguments);
  const GraphOptions options = graph_options_of(arguments, lists);
  const Dictionary dictionary = with_notes(lists.read(), arguments);
  if (dictionary.size() == 0) note("the list has no such words.");
  if (const std::string kind = arguments.text("list"); !kind.empty()) {
    const std::uint64_t limit =
        arguments.number("limit").value_or(kind == "hubs" ? 20 : UINT64_MAX);
    output.while_read([&] { write_list(kind, limit, dictionary, options, output); });
    return kFound;
  }
  const bool histogram = arguments.has("histogram") || output.style().format == Format::svg;
  const bool longest = !arguments.has("no-longest");
  const bool is_watched = output.style().terminal && output.style().format == Format::text;
  const GraphOptions how =
      is_watched && (longest || histogram) ? with_preview(dictionary, options, output) : options;
  write_stats(graph_stats(dictionary, how, histogram, longest), output.style(), output.writer());
  return kFound;
}

}  // namespace wordladder::cli
