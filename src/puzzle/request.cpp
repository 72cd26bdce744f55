// Checks a request, reads the lists that it names, and chooses the way to set its puzzles.
#include <map>
#include <set>

#include "puzzle/fair_puzzles.hpp"
#include "puzzle/setting.hpp"
#include "read/pair_rows.hpp"
#include "wordladder/advice.hpp"

namespace wordladder {
namespace detail {
namespace {

bool has_pairs(const PuzzleRequest& request) {
  return request.pairs.index() != 0 || (!request.from.empty() && !request.to.empty());
}

void require_coherent(const PuzzleRequest& request, const Folding& folding) {
  if (request.steps.value_or(1) < 1) throw Error("a puzzle needs at least 1 step.");
  if (request.letters.value_or(1) < 1 || request.letters > kMaxLetters)
    throw Error("a puzzle's words need from 1 to 255 letters.");
  if ((has_pairs(request) || request.practice) && request.steps > kMostSteps)
    throw Error("a ladder made to order has at most 1,000 steps.");
  if (request.days && request.date.empty())
    throw Error(Message{"conflicting-options"} + Setting{"days"} + " goes with " + Setting{"date"} +
                ".");
  if (!request.date.empty()) seed_of_date(request.date);

  const std::map<std::string_view, bool> given{{"from", !request.from.empty()},
                                               {"to", !request.to.empty()},
                                               {"letters", request.letters.has_value()},
                                               {"number", request.number.has_value()},
                                               {"unique", request.unique},
                                               {"difficulty", request.difficulty.has_value()},
                                               {"theme", request.theme.index() != 0},
                                               {"practice", request.practice.has_value()},
                                               {"days", request.days.has_value()}};
  const auto refuse = [&](const Message& first, std::string_view others) {
    for (const std::string_view other : pieces(others, " ")) {
      if (given.at(other))
        throw Error(Message{"conflicting-options"} + first + " does not go with " +
                    Setting{std::string(other)} + ".");
    }
  };
  if (request.pairs.index() != 0) refuse(Message{} + Setting{"pairs"}, "from to letters");
  if (has_pairs(request))
    refuse(Message{} + "a given pair", "unique difficulty theme practice days");
  if (request.practice)
    refuse(Message{} + Setting{"practice"}, "from to unique difficulty theme days");
  if (request.days) refuse(Message{} + Setting{"days"}, "number");
  if (!request.to.empty() && request.letters && !request.moves.resize() &&
      split_letters(request.to, folding).size() != *request.letters)
    throw Error(in_quotes(request.to) + " does not have " + counted(*request.letters, "letter") +
                ".");
}

// The words of a theme's file or a spelling list. Their definitions go to the request's clues.
std::vector<std::string> read_chosen_words(const Source& source, const Dictionary& dictionary,
                                           PuzzleRequest& request, PuzzleSet& set) {
  const WordLists lists({source}, {.folding = dictionary.folding(), .control = request.control});
  const Dictionary chosen = lists.read();
  const ReadReport& report = chosen.reports().front();
  set.notes.insert(set.notes.end(), report.messages.begin(), report.messages.end());
  for (const auto& [reason, count, example, line] : report.skipped) {
    if (!reason.starts_with("has ")) continue;
    set.notes.push_back(
        place(report.name, line) +
        (": could not use \"" + example + "\", which " + reason +
         (count > 1 ? ", nor " + grouped(std::to_string(count - 1)) + " more like it." : ".")));
  }
  if (request.clues) request.clues = request.clues->with(read_definitions(lists));
  std::vector<std::string> words;
  chosen.for_each_word([&](const std::string& word) { words.push_back(word); });
  return words;
}

// A ready list takes in the words that it knows, since any other is likely to be a slip.
Dictionary with_chosen(const Dictionary& dictionary, const std::vector<std::string>& words) {
  if (is_ready(dictionary)) return with_rarer_words(dictionary, words);
  std::set<std::string> excluded;
  for (auto& entry : words_of(dictionary).excluded()) excluded.insert(std::move(entry.first));
  std::vector<std::pair<std::string, Rarity>> more;
  for (const std::string& word : words) {
    if (!dictionary.contains(word) && !excluded.contains(word)) more.emplace_back(word, kUnranked);
  }
  return with_words(dictionary, std::move(more));
}

void add_practice(const Dictionary& dictionary, const std::vector<std::string>& words,
                  PuzzleRequest request, PuzzleSet& set) {
  add_practice_puzzles(with_chosen(dictionary, words), request, words, set);
  if (set.puzzles.size() >= request.number.value_or(0) || !set.complete) return;
  if (!request.letters && !set.puzzles.empty())
    request.letters = split_letters(set.puzzles.front().from, dictionary.folding()).size();
  add_drawn_puzzles(dictionary, request, {}, set);
}

void add_drawn_or_daily(const Dictionary& dictionary, PuzzleRequest request,
                        const std::optional<ThemeText>& theme, PuzzleSet& set) {
  // A day's sheet is all of one size, and starts with the daily puzzle of that size.
  if (request.number > 1 && !theme) request.steps = request.steps.value_or(kUsualSteps);
  // On a user's own list, a bare date is a seed.
  const bool is_daily = request.days || (!request.date.empty() && is_ready(dictionary));
  if (is_daily && request.number != 0) add_daily_puzzles(dictionary, request, theme, set);
  if (!request.days && set.puzzles.size() < request.number.value_or(1) &&
      (!is_daily || !set.puzzles.empty()))
    add_drawn_puzzles(dictionary, request, theme, set);
}

// Returns the dictionary that has the theme's words.
Dictionary with_own_theme(const Dictionary& dictionary, const std::vector<std::string>& words,
                          PuzzleSet& set) {
  Dictionary wider = is_ready(dictionary) ? with_rarer_words(dictionary, words) : dictionary;
  std::vector<std::string> unlisted = words;
  std::erase_if(unlisted, [&](const std::string& word) { return wider.contains(word); });
  if (!unlisted.empty()) {
    set.notes.push_back(Message{"unused-words"} + "could not use " + joined(unlisted, ", ") +
                        ": not in the word list.");
  }
  return wider;
}

}  // namespace
}  // namespace detail

PuzzleSet make_puzzles(const Dictionary& listed, const PuzzleRequest& asked) {
  detail::require_coherent(asked, listed.folding());
  const Dictionary dictionary = asked.allow_offensive ? detail::with_offensive(listed) : listed;
  for (const std::string& end : {asked.from, asked.to}) {
    if (end.empty()) continue;
    if (const std::optional<Message> refusal = unknown_end(dictionary, end)) throw Error(*refusal);
  }
  PuzzleRequest request = asked;
  if (!request.date.empty()) request.seed = seed_of_date(request.date);
  PuzzleSet set = empty_set(dictionary, request.moves);

  const Source* list = request.practice ? &*request.practice : std::get_if<Source>(&request.theme);
  const std::vector<std::string> chosen =
      list != nullptr ? detail::read_chosen_words(*list, dictionary, request, set) : Ladder();
  if (request.clues && request.clues->empty()) {
    throw Error(Message{"no-clue"} + "there are no clues for this list. " +
                request.clues->advice());
  }

  if (detail::has_pairs(request)) {
    detail::add_given_puzzles(dictionary, request, set);
  } else if (request.practice) {
    detail::add_practice(dictionary, chosen, request, set);
  } else if (list != nullptr) {
    detail::add_drawn_or_daily(detail::with_own_theme(dictionary, chosen, set), request,
                               detail::ThemeText{.groups = {chosen}}, set);
  } else {
    std::optional<detail::ThemeText> theme;
    if (const auto* name = std::get_if<std::string>(&request.theme))
      set.title = theme.emplace(detail::theme_named(*name, set.language)).title;
    detail::add_drawn_or_daily(dictionary, request, theme, set);
  }
  if (request.clues) add_clues(set, *request.clues);
  if (set.complete || !set.puzzles.empty()) return set;
  throw Error(
      Message{"cut-short"} +
      "the search was cut short before it found such a puzzle. There may still be one: raise " +
      Setting{"effort", "", Setting::Kind::placeholder} + ".");
}

PuzzleSet generate_puzzles(const Dictionary& dictionary, const PuzzleOptions& options) {
  return make_puzzles(dictionary, {options.letters, options.steps, options.number, options.from, "",
                                   options.unique, options.difficulty, options.seed, options.moves,
                                   options.allow_offensive, options.control, options.effort});
}

}  // namespace wordladder
