#include "lists.hpp"
#include "output.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_export(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  arguments.allow_one_of({"letters", "component", "distances-to"});
  const Format format = output.style().format;
  const bool is_graph_format = format == Format::graphml || format == Format::dot;
  if (format != Format::csv && is_graph_format == arguments.has("distances-to")) {
    throw arguments.usage_error(
        "a graph is written as csv, graphml or dot, and a table of "
        "distances as csv, json or text.");
  }
  const WordLists lists = open_lists(arguments);
  const GraphOptions options{arguments.letters(), arguments.moves(), lists.options().control};
  const std::string word = arguments.text("component") + arguments.text("distances-to");
  const Dictionary dictionary = with_notes(
      word.empty() ? lists.read(options.letters) : lists.around({word}, options.moves), arguments);
  if (!arguments.has("distances-to")) {
    output.while_read([&] { write_graph(dictionary, options, word, format, output.writer()); });
    return kFound;
  }
  note_if_unlisted(lists, dictionary, word, options.moves);
  RowWriter rows({"word", "steps", "next"}, format, output.writer());
  output.while_read([&] {
    for_each_signpost(dictionary, word, options, [&](const Signpost& post) {
      rows.write({post.word, static_cast<std::uint64_t>(post.steps), post.next});
    });
  });
  rows.finish();
  return kFound;
}

}  // namespace

Command export_command() {
  return {"export",
          "",
          "Write the graph, or a table of distances, for other tools.",
          "csv|graphml|dot|json|text",
          {{"letters", "N", "only the words of N letters"},
           {"component", "WORD", "only the words joined to WORD"},
           {"distances-to", "WORD", "each word's steps to WORD, and its best next word"},
           moves_option()},
          run_export};
}

}  // namespace wordladder::cli
