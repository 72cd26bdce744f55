#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_neighbors(const Arguments& arguments, Output& output) {
  arguments.require_operands(1);
  const WordLists lists = open_lists(arguments);
  const Dictionary dictionary =
      with_notes(lists.around(arguments.operands(), arguments.moves()), arguments);
  const std::string word = normalize(arguments.operands()[0], dictionary.folding());
  note_if_unlisted(lists, dictionary, word, arguments.moves());
  const std::vector<std::string> neighbors = Solver(dictionary).neighbors(word, arguments.moves());
  const Style& style = output.style();
  RowWriter rows({"word"}, style.format, output.writer());
  for (const std::string& neighbor : neighbors) {
    rows.write({style.format == Format::text ? highlighted(word, neighbor, style) : neighbor});
  }
  rows.finish();
  if (neighbors.empty()) tell(in_quotes(word) + " has no neighbours.");
  return neighbors.empty() ? kNotFound : kFound;
}

}  // namespace

Command neighbors_command() {
  return {"neighbors",     "WORD",           "List the words one move away.",
          "text|json|csv", {moves_option()}, run_neighbors};
}

}  // namespace wordladder::cli
