// Chooses each word's clue, and gives puzzles theirs.
#include "dictionary/glossary.hpp"
#include "language/clue_text.hpp"
#include "wordladder/puzzle.hpp"

namespace wordladder {

std::string Glossary::clue(std::string_view word) const {
  constexpr std::size_t kCommonSenses = 2;
  const detail::Language& language = *impl_->language;
  const std::string plain = Impl::plain(word);
  const std::string answer = normalize(word, impl_->options.folding);
  const auto hidden = [&](const std::string& text) {
    return detail::with_blanks(text, answer, language, impl_->options.folding);
  };
  // A definition of the base must say which of its forms is wanted.
  const auto label_for = [&](const Meaning& meaning) -> std::string {
    if (meaning.word == plain || normalize(meaning.word, impl_->options.folding) == answer)
      return {};
    const auto is_of_base = [&](const Meaning& known) { return known.word == meaning.word; };
    const std::vector<Meaning> known = impl_->language_meanings(plain);
    const auto first = std::find_if(known.begin(), known.end(), is_of_base);
    const bool says_its_part =
        detail::is_one_of(meaning.part_of_speech, {"noun", "verb", "adjective"});
    const std::string part =
        first == known.end() ? "" : (says_its_part ? meaning : *first).part_of_speech;
    const auto& phrases = impl_->phrases.get([&] { return detail::Phrases(language.code()); });
    return " (" + hidden(phrases(detail::kind_of_form(plain, part))) + ")";
  };
  const auto room_beside = [](const std::string& label) {
    return detail::kMostClueWords - detail::pieces(label, " ").size();
  };

  for (const Meaning& meaning : impl_->own_meanings(word)) {
    const std::string label = label_for(meaning);
    const std::size_t room = room_beside(label);
    const std::string whole = hidden(printable(meaning.text));
    std::string text =
        detail::pieces(whole, " ").size() > room ? detail::shortened(whole, room) : "";
    if (text.empty()) text = detail::cut_off(whole, room);
    if (!detail::words_in(text).empty()) return detail::capitalised(text) + label;
  }
  if (!impl_->has_language()) return {};
  if (const auto written = language.clues().values_of(plain); !written.empty())
    return std::string(written.front());
  if (impl_->is_marked(plain)) return {};

  std::vector<Meaning> senses = impl_->language_meanings(plain);
  senses.resize(std::min(senses.size(), kCommonSenses));
  std::erase_if(senses, [](const Meaning& sense) { return sense.mark != Mark::none; });
  for (const Meaning& sense : senses) {
    const std::string label = label_for(sense);
    const std::string text = detail::shortened(sense.text, room_beside(label));
    const std::vector<std::string_view> words = detail::words_in(text);
    const bool is_clean = std::none_of(words.begin(), words.end(), [&](std::string_view each) {
      return impl_->is_marked(detail::lowered(each));
    });
    if (!text.empty() && is_clean && hidden(text) == text) return detail::capitalised(text) + label;
  }
  return {};
}

void add_clues(PuzzleSet& set, const Glossary& glossary) {
  for (std::size_t number = 1; number <= set.puzzles.size(); ++number) {
    Puzzle& puzzle = set.puzzles[number - 1];
    puzzle.clues.resize(puzzle.solution.size());
    std::vector<std::string> lacking;
    for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
      const std::string& word = puzzle.solution[i];
      if (!puzzle.clues[i].empty()) continue;
      puzzle.clues[i] = glossary.clue(word);
      if (puzzle.clues[i].empty()) lacking.push_back(in_quotes(word));
    }
    if (lacking.empty()) continue;
    set.notes.push_back(Message{"no-clue"} + "puzzle " + std::to_string(number) +
                        " has no clue for " + detail::joined(lacking, ", ") + ". " +
                        glossary.advice());
  }
}

}  // namespace wordladder
