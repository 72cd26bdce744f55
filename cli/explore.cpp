#include "lists.hpp"
#include "output.hpp"

namespace wordladder::cli {

ExitCode run_explore(const Arguments& arguments, Output& output) {
  arguments.require_operands(1);
  const std::string& word = arguments.operands()[0];
  const Format format = output.style().format;
  const bool picture = format == Format::svg || format == Format::dot;
  const WordLists lists = open_lists(arguments);
  const GraphOptions options = graph_options_of(arguments, lists);
  const Dictionary dictionary = with_notes(lists.around({word}, options.moves), arguments);
  note_if_unlisted(lists, dictionary, word, options.moves);
  if (!picture) {
    std::vector<std::vector<std::string>> levels = explore(dictionary, word, options);
    // A terminal shows only the first few words of each level, so marked words go last.
    if (format == Format::text && output.style().terminal) {
      const auto is_clean = [&](auto& each) { return dictionary.mark_of(each) == Mark::none; };
      for (auto& level : levels) std::stable_partition(level.begin(), level.end(), is_clean);
    }
    write_levels(levels, output.style(), output.writer());
    return kFound;
  }
  const auto radius = static_cast<std::size_t>(arguments.number("radius").value());
  const LayeredGraph graph = neighborhood(dictionary, word, radius, options);
  output.write(format == Format::svg ? to_svg(graph) : to_dot(graph));
  std::vector<std::string> shown;
  for (const auto& node : graph.nodes) {
    if (node.layer > 0) shown.push_back(node.word);
  }
  note_marked(dictionary, shown);
  return kFound;
}

}  // namespace wordladder::cli
