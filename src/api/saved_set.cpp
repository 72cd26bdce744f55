#include "api/saved_set.hpp"

#include "dictionary/dictionary.hpp"
#include "dictionary/glossary.hpp"
#include "puzzle/set_puzzles.hpp"

namespace wordladder::api {
namespace {

Glossary own_part_of(const Glossary& glossary, const Folding& folding) {
  std::vector<Meaning> own;
  for (const auto& [word, meanings] : detail::Access::impl(glossary).own)
    own.insert(own.end(), meanings.begin(), meanings.end());
  return Glossary(Dictionary::from_rarities({}, {}, folding), std::move(own));
}

}  // namespace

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

OpenedPuzzles reopen(const Source& file, const Request& request, const Dictionary& dictionary,
                     const GlossaryMaker& glossary) {
  OpenedPuzzles opened = open_puzzles(file, dictionary);
  PuzzleSet& set = opened.set;
  if (request.has("language")) set.language = dictionary.language();
  // A set of no stated language gets no English clues, though it was opened with the English list.
  const PuzzleRequest asked = puzzle_request_of(request, set.language, [&] {
    return set.language.empty() ? own_part_of(glossary(), set.folding) : glossary();
  });
  if (asked.with_words && detail::is_another_list(set, dictionary)) {
    throw Error(Message{"other-list"} + Setting{"with-words"} +
                " needs the word list that the set was made with.");
  }
  detail::finish_set(
      set, detail::narrowed(dictionary, set.vocabulary.value_or(Vocabulary::large), set.clean),
      asked);
  return opened;
}

std::size_t chosen_place(const Request& request, const PuzzleSet& set) {
  const std::uint64_t number = request.number("puzzle").value_or(1);
  if (number <= set.puzzles.size()) return static_cast<std::size_t>(number - 1);
  throw Error(Message{"bad-option"} + Setting{"puzzle"} + " cannot be " + std::to_string(number) +
              ": the set has " + detail::plural(set.puzzles.size(), "puzzle") + ".");
}

}  // namespace wordladder::api
