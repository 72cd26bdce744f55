// Reads the lists that a request names, and chooses the source of its candidates.
#include "puzzle/set_puzzles.hpp"

#include "language/phrases.hpp"
#include "puzzle/candidates.hpp"
#include "puzzle/chain_words.hpp"
#include "puzzle/dates.hpp"
#include "puzzle/end_finder.hpp"
#include "puzzle/scramble.hpp"
#include "puzzle/written.hpp"
#include "read/input.hpp"
#include "read/reader.hpp"
#include "read/rows.hpp"
#include "wordladder/advice.hpp"

namespace wordladder::detail {
namespace {

void check_ends(const Dictionary& dictionary, const PuzzleRequest& request) {
  for (const std::string& end : {request.from, request.to}) {
    if (end.empty()) continue;
    if (const std::optional<Message> refusal = unknown_end(dictionary, end)) throw Error(*refusal);
    // Outside a chain, `letters` counts those of the first word.
    if (!request.letters ||
        (end != request.from && request.moves.resize() && !wants_chains(request)))
      continue;
    if (!request.letters->holds(static_cast<int>(spell(end, dictionary.folding()).size())))
      throw Error(in_quotes(end) + " does not have " + counted_range(*request.letters, "letter") +
                  ".");
  }
}

void prepare_to_scramble(const Dictionary& dictionary, PuzzleRequest& request) {
  constexpr Range kSteps(kFewestScrambledSteps, kMostScrambledSteps);
  if (!request.clues) request.clues = Glossary(dictionary);
  if (request.steps && (request.steps->most < kSteps.least || request.steps->least > kSteps.most)) {
    throw Error(Message{"conflicting-options"} + Setting{"scramble"} +
                (" needs ladders of " + counted_range(kSteps, "step") + "."));
  }
}

// The articles that stand only before another word, as in `der Hund, die Hand`.
std::set<std::string> articles_in(const Source& source, const Dictionary& dictionary) {
  const SourceData& data = Access::impl(source);
  if (data.kind != SourceData::Kind::bytes || dictionary.language().empty()) return {};
  const std::string known = Phrases(dictionary.language())("articles");
  std::set<std::string> articles;
  std::set<std::string> alone;
  for_each_piece(text_of(data), ",;\t\r\n", [&](std::string_view entry) {
    const std::vector<std::string_view> words = pieces(without_marker(entry), " ");
    const std::string first = words.empty() ? "" : lowered(words[0]);
    if (is_among(first, known)) (words.size() == 2 ? articles : alone).insert(first);
  });
  for (const std::string& word : alone) articles.erase(word);
  return articles;
}

// The words of a theme's file or a spelling list. Their definitions go to the request's clues.
std::vector<std::string> read_chosen_words(const Source& source, const Dictionary& dictionary,
                                           PuzzleRequest& request, PuzzleSet& set) {
  TypedWords typed = read_typed_words(source, dictionary.folding(), request.control);
  set.notes.insert(set.notes.end(), typed.notes.begin(), typed.notes.end());
  if (request.clues) request.clues = request.clues->with(std::move(typed.clues));
  for (const std::string& article : articles_in(source, dictionary))
    std::erase(typed.words, article);
  return std::move(typed.words);
}

// A spelling word is taken in unless it is excluded, or is likely to be a slip.
Dictionary with_spelling_words(const Dictionary& listed, const std::vector<std::string>& words) {
  const Dictionary dictionary = with_rarer_words(listed, words);
  std::set<std::string> excluded;
  for (auto& entry : words_of(dictionary).excluded()) excluded.insert(std::move(entry.first));
  RatedWords more;
  for (const std::string& word : words) {
    if (!excluded.contains(word) && !is_known(dictionary, word) && !unknown_end(dictionary, word))
      more.emplace_back(word, kUnranked);
  }
  return with_words(dictionary, std::move(more));
}

void add_practice(const Dictionary& dictionary, const std::vector<std::string>& words,
                  PuzzleRequest request, PuzzleSet& set) {
  add_practice_puzzles(with_spelling_words(dictionary, words), request, words, set);
  if (set.puzzles.size() >= request.number.value_or(0) || !set.complete) return;
  if (!request.letters && !set.puzzles.empty() && !wants_chains(request))
    request.letters = static_cast<int>(spell(set.puzzles.front().from, set.folding).size());
  add_drawn_puzzles(dictionary, request, {}, set);
}

// With a date, the set starts with that day's puzzle.
void add_daily_or_drawn(const Dictionary& dictionary, PuzzleRequest request,
                        const std::optional<ThemeText>& theme, PuzzleSet& set) {
  if (!request.date.empty()) {
    request.seed = static_cast<std::uint64_t>(parse_day(request.date).time_since_epoch().count());
    add_daily_puzzles(dictionary, request, theme, set);
    if (request.number.value_or(1) == 1 || set.puzzles.empty()) return;
    // A day's sheet is all of one size.
    if (!theme && !request.steps) request.steps = set.puzzles.front().steps();
  }
  add_drawn_puzzles(dictionary, request, theme, set);
}

// Returns the dictionary that has the theme's words.
Dictionary with_theme_words(const Dictionary& dictionary, const std::vector<std::string>& words,
                            PuzzleSet& set) {
  Dictionary wider = with_rarer_words(dictionary, words);
  std::vector<std::string> unlisted = words;
  std::erase_if(unlisted, [&](const std::string& word) { return wider.contains(word); });
  if (!unlisted.empty()) {
    set.notes.push_back(Message{"unused-words"} + "could not use " + joined(unlisted, ", ") +
                        ": not in the word list.");
  }
  return wider;
}

Message advice_on_chains(const PuzzleRequest& request) {
  if (request.steps)
    return Message{} + "Without " + Setting{"steps"} + ", chains are as long as the words allow.";
  if (!request.taught.empty()) return Message{} + "More graphemes or shapes join more words.";
  if (request.moves.resize()) return Message{} + "More words would give more.";
  return Message{} + Setting{"moves", "change,add,remove"} + " joins more words.";
}

void note_if_too_few(const PuzzleRequest& request, PuzzleSet& set) {
  const std::size_t found = set.puzzles.size();
  const Setting effort{"effort", "", Setting::Kind::placeholder};
  if (!set.complete && found == 0) {
    throw Error(Message{"cut-short"} + "the search was cut short before it found such a puzzle. " +
                "There may still be one: raise " + effort + ".");
  }
  if (!set.complete) {
    set.notes.push_back(Message{"cut-short"} + "the search was cut short after " +
                        counted(found, "puzzle") + ". There may be more: raise " + effort + ".");
  } else if (!has_pairs(request) && found < request.number.value_or(request.practice ? 0 : 1)) {
    const std::string kind = wants_chains(request) ? "such chain" : "such fair puzzle";
    Message note = Message{"too-few"} +
                   (found == 0 ? "no " + kind : "only " + counted(found, kind)) +
                   (found > 1 ? " exist" : " exists") + " in this list.";
    if (wants_chains(request)) return set.notes.push_back(note + " " + advice_on_chains(request));
    if (!request.difficulty.empty())
      note = note + " Longer ladders are harder, so other " + Setting{"steps"} + " may give more.";
    if (found == 0 && !request.letters && request.theme.index() == 0 &&
        (request.from + request.to).empty()) {
      note = note + " A puzzle's words have " + counted(kUsualLetters, "letter") +
             " unless you give " + Setting{"letters"} + ".";
    }
    set.notes.push_back(note);
  }
}

}  // namespace

PuzzleSet set_puzzles(const Dictionary& listed, PuzzleRequest request) {
  const Dictionary dictionary = request.allow_offensive ? with_offensive(listed) : listed;
  check_ends(dictionary, request);
  if (request.scramble) prepare_to_scramble(dictionary, request);
  PuzzleSet set = empty_set(dictionary, request.moves);

  const Source* list = request.practice ? &*request.practice : std::get_if<Source>(&request.theme);
  const std::vector<std::string> chosen =
      list != nullptr ? read_chosen_words(*list, dictionary, request, set) : Ladder();
  if (request.clues && request.clues->empty()) {
    throw Error(Message{"no-clue"} + "there are no clues for this list. " +
                request.clues->advice());
  }

  if (has_pairs(request)) {
    add_given_puzzles(dictionary, request, set);
  } else if (request.practice) {
    add_practice(dictionary, chosen, request, set);
  } else if (list != nullptr) {
    add_daily_or_drawn(with_theme_words(dictionary, chosen, set), request,
                       ThemeText{.groups = {chosen}}, set);
  } else {
    std::optional<ThemeText> theme;
    if (const auto* name = std::get_if<std::string>(&request.theme))
      set.title = theme.emplace(theme_named(*name, set.language, set.notes)).title;
    add_daily_or_drawn(dictionary, request, theme, set);
  }
  add_written(set, dictionary, request);
  finish_set(set, dictionary, request);
  note_if_too_few(request, set);
  return set;
}

}  // namespace wordladder::detail
