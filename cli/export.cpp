#include "lists.hpp"
#include "output.hpp"

namespace wordladder::cli {

ExitCode run_export(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  const Format format = output.style().format;
  const WordLists lists = open_lists(arguments);
  const GraphOptions options = graph_options_of(arguments, lists);
  const std::string word = arguments.text("component") + arguments.text("distances-to");
  const Dictionary dictionary =
      with_notes(word.empty() ? lists.read() : lists.around({word}, options.moves), arguments);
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

}  // namespace wordladder::cli
