#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {

ExitCode run_neighbors(const Arguments& arguments, Output& output) {
  arguments.require_operands(1);
  const WordLists lists = open_lists(arguments);
  const Moves moves = api::moves_of(arguments);
  const Dictionary dictionary = with_notes(lists.around(arguments.operands(), moves), arguments);
  const std::string word = normalize(arguments.operands()[0], dictionary.folding());
  note_if_unlisted(lists, dictionary, word, moves);
  const std::vector<std::string> neighbors = Solver(dictionary).neighbors(word, moves);
  const Style& style = output.style();
  RowWriter rows({"word"}, style.format, output.writer());
  for (const std::string& neighbor : neighbors) {
    rows.write({style.format == Format::text ? highlighted(word, neighbor, style) : neighbor});
  }
  rows.finish();
  if (neighbors.empty()) tell(in_quotes(word) + " has no neighbours.");
  return neighbors.empty() ? kNotFound : kFound;
}

}  // namespace wordladder::cli
