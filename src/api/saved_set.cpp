#include "api/saved_set.hpp"

namespace wordladder::api {

ReadOptions with_rules_of(const PuzzleSet& saved, const Request& request, ReadOptions options) {
  if (options.language.empty()) options.language = saved.language;
  // The saved vocabulary is that of one ready list.
  if (!options.vocabulary && !request.has("dict") && options.language == saved.language)
    options.vocabulary = saved.vocabulary;
  options.clean |= saved.clean;
  options.allow_offensive |= saved.allow_offensive;
  Folding& folding = options.folding;
  folding.keep_case |= saved.folding.keep_case;
  folding.ignore_accents |= saved.folding.ignore_accents;
  folding.turkish_case |= saved.folding.turkish_case;
  if (folding.keep_letters.empty()) folding.keep_letters = saved.folding.keep_letters;
  if (folding.digraphs.empty()) folding.digraphs = saved.folding.digraphs;
  return options;
}

OpenedPuzzles reopen(const Source& file, const Request& request, const WordLists& lists) {
  const Dictionary dictionary = lists.for_puzzles();
  OpenedPuzzles opened = open_puzzles(file, dictionary);
  PuzzleSet& set = opened.set;
  if (request.has("language")) set.language = dictionary.language();
  if (request.has("title")) set.title = printable(request.text("title"));
  if (!request.has("clues")) return opened;
  // A set of no stated language gets no English clues, though it was opened with the English list.
  add_clues(set, set.language.empty() ? Glossary(Dictionary::from_rarities({}, {}, set.folding),
                                                 read_definitions(lists))
                                      : Glossary(lists));
  return opened;
}

}  // namespace wordladder::api
