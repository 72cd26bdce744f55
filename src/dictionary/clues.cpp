// Chooses each word's clue, and gives puzzles theirs.
#include "base/access.hpp"
#include "dictionary/glossary.hpp"
#include "language/clue_text.hpp"
#include "wordladder/puzzle.hpp"

namespace wordladder {

namespace {

// `label` follows the clue. Empty if no definition has anything left to say.
std::string clue_from(const std::vector<Meaning>& definitions, const std::string& answer,
                      const Glossary::Impl& glossary, const std::string& label = {}) {
  const std::size_t room = detail::kMostClueWords - detail::pieces(label, " ").size();
  for (const Meaning& meaning : definitions) {
    const std::string text =
        detail::shortened(detail::with_blanks(printable(meaning.text), answer, *glossary.language,
                                              glossary.options.folding),
                          room);
    if (!detail::words_in(text).empty()) return detail::capitalised(text) + label;
  }
  return {};
}

// The language's clue is for a word's usual spelling: `pâte`, and not `pâté`.
std::string clue_for(std::string_view word, bool is_spelt_as_usual,
                     const Glossary::Impl& glossary) {
  const detail::Language& language = *glossary.language;
  const std::string answer = normalize(word, glossary.options.folding);
  if (std::string own = clue_from(glossary.own_of(word), answer, glossary); !own.empty())
    return own;
  if (glossary.has_language() && is_spelt_as_usual) {
    const auto written = language.clues().values_of(glossary.plain(word));
    if (!written.empty()) return std::string(written.front());
  }
  const std::vector<Meaning> of_base = glossary.own_meanings(word);
  if (of_base.empty()) return {};
  const auto& phrases = glossary.phrases.get([&] { return detail::Phrases(language.code()); });
  return clue_from(of_base, answer, glossary, " (" + phrases("other-form") + ")");
}

}  // namespace

std::string Glossary::clue(std::string_view word) const { return clue_for(word, true, *impl_); }

void add_clues(PuzzleSet& set, const Glossary& glossary) {
  const Glossary::Impl& known = detail::Access::impl(glossary);
  for (std::size_t number = 1; number <= set.puzzles.size(); ++number) {
    Puzzle& puzzle = set.puzzles[number - 1];
    puzzle.clues.resize(puzzle.solution.size());
    std::vector<std::string> lacking;
    for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
      const std::string& word = puzzle.solution[i];
      if (!puzzle.clues[i].empty()) continue;
      const bool is_usual =
          i >= puzzle.written.size() || puzzle.written[i] == known.language->written(word);
      puzzle.clues[i] = clue_for(word, is_usual, known);
      if (puzzle.clues[i].empty()) lacking.push_back(in_quotes(word));
    }
    if (lacking.empty()) continue;
    set.notes.push_back(Message{"no-clue"} + "puzzle " + std::to_string(number) +
                        " has no clue for " + detail::joined(lacking, ", ") + ". " +
                        glossary.advice());
  }
}

}  // namespace wordladder
