#include "puzzles.hpp"

#include "lists.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

Puzzles saved_puzzles(const Arguments& arguments) {
  const Source file = arguments.sources("set").front();
  const ReadOptions options =
      api::with_rules_of(read_puzzles(file), arguments, read_options_of(arguments));
  const WordLists lists = open_lists(arguments, options).for_players();
  with_notes(lists.read(), arguments);
  auto [set, warnings] =
      api::reopen(file, arguments, lists.for_puzzles(), [&] { return Glossary(lists); });
  for (const std::string& warning : warnings) tell("warning: " + warning);
  return {std::move(set), lists};
}

Puzzles new_puzzles(const Arguments& arguments) {
  const WordLists lists = open_lists(arguments).for_players();
  const Dictionary dictionary = with_notes(lists.read(), arguments);
  PuzzleRequest request =
      api::puzzle_request_of(arguments, dictionary.language(), [&] { return Glossary(lists); });
  request.control = lists.options().control;
  arguments.files().require_described_files_opened();
  note_if_unranked(dictionary, "every word counts as everyday");
  PuzzleSet set = make_puzzles(dictionary, request);
  for (const std::string& end : {request.from, request.to}) {
    if (!end.empty() && expects_listed_words(dictionary))
      note_if_unlisted(lists, dictionary, end, request.moves);
  }
  return {std::move(set), lists};
}

}  // namespace

Puzzles puzzles_of(const Arguments& arguments) {
  return arguments.has("set") ? saved_puzzles(arguments) : new_puzzles(arguments);
}

}  // namespace wordladder::cli
