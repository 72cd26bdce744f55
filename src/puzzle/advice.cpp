#include "wordladder/advice.hpp"

#include <algorithm>

#include "puzzle/decency.hpp"
#include "search/levels.hpp"
#include "search/query.hpp"
#include "text/ascii.hpp"

namespace wordladder {
namespace {

using detail::counted;
using detail::Direction;

// For two words that no ladder joins: which of them is cut off, and with how many others.
std::string describe_gap(const Dictionary& dictionary, const detail::Term& from,
                         const detail::Term& to, Moves moves) {
  const detail::Lexicon& words = detail::graph_of(dictionary).words();
  detail::Navigator navigator(detail::graph_of(dictionary), moves);
  // The smaller side is the one to name, and the larger need not be explored.
  for (std::size_t most = 64;; most *= 8) {
    const auto reach = [&](const detail::Term& end, Direction direction) {
      return detail::words_in(
          detail::levels_around(end, navigator, {}, {.direction = direction, .most_words = most}));
    };
    const std::size_t ahead = reach(from, Direction::forward);
    const std::size_t behind = reach(to, Direction::backward);
    const std::size_t others = std::min(ahead, behind);
    if (others > most) continue;
    const std::string name = in_quotes(words.text(ahead <= behind ? from : to));
    const std::string other = in_quotes(words.text(ahead <= behind ? to : from));
    if (moves.two_way() && others == 0) return name + " has no neighbours.";
    if (moves.two_way()) {
      return name + " lies on an island of " + counted(others + 1, "word") + ", and " + other +
             " does not.";
    }
    const std::string how_many = others == 0 ? "no word" : "only " + counted(others, "word");
    return ahead <= behind ? name + " leads to " + how_many + "."
                           : name + " can be reached from " + how_many + ".";
  }
}

// 0 also where the search is cut short: a remedy must be seen to work.
int tried_length(Solver& solver, std::string_view from, std::string_view to, Rules rules) {
  rules.easiest = false;
  rules.effort = std::min<std::uint64_t>(rules.effort - 1, 1'000'000) + 1;
  int length = 0;
  solver.for_each(from, to, rules, [&](const Ladder& ladder) {
    length = static_cast<int>(ladder.size());
    return false;
  });
  return length;
}

}  // namespace

std::string explain_no_ladder(const Dictionary& dictionary, std::string_view from,
                              std::string_view to, const Rules& rules) {
  const detail::Lexicon& words = detail::graph_of(dictionary).words();
  const detail::Query query(words, from, to, rules);
  if (!query.obstacle.empty()) return query.obstacle;

  Solver solver(dictionary);
  Rules simpler;
  simpler.moves = rules.moves;
  for (const bool avoiding : {false, true}) {
    if (avoiding && rules.avoid.empty()) break;
    if (avoiding) simpler.avoid = rules.avoid;
    for (std::size_t leg = 0; leg < query.legs(); ++leg) {
      const std::string start = words.text(query.stops[leg]);
      const std::string end = words.text(query.stops[leg + 1]);
      if (solver.length(start, end, simpler) > 0) continue;
      if (!avoiding)
        return describe_gap(dictionary, query.stops[leg], query.stops[leg + 1], rules.moves);
      return "every ladder from " + in_quotes(start) + " to " + in_quotes(end) +
             " uses a word that is to be avoided.";
    }
  }
  if (!query.steps)
    return "no ladder passes through those words in order without repeating a word.";
  const std::string wanted = counted(static_cast<std::uint64_t>(*query.steps), "step");
  const int fewest = solver.length(from, to, simpler) - 1;
  if (fewest > *query.steps) {
    return "the shortest ladder takes " + counted(static_cast<std::uint64_t>(fewest), "step") +
           ", so none has " + wanted + ".";
  }
  return query.pattern.empty() ? "no ladder has exactly " + wanted + " without repeating a word."
                               : "no ladder of " + wanted + " fits the pattern.";
}

std::vector<std::string> near_spellings(const Dictionary& dictionary, std::string_view word) {
  constexpr std::size_t kMostShown = 5;
  const detail::Lexicon& words = detail::graph_of(dictionary).words();
  const detail::Term term = words.term(word);
  detail::Navigator navigator(detail::graph_of(dictionary), {.add = true, .remove = true});
  std::vector<detail::WordId> ids = navigator.neighbors(term);
  std::vector<std::string> letters = split_letters(word, words.folding());
  for (std::size_t p = 1; p < letters.size(); ++p) {
    std::swap(letters[p - 1], letters[p]);
    const std::string swapped = detail::joined(letters, "");
    if (dictionary.contains(swapped)) ids.push_back(words.term(swapped).id);
    std::swap(letters[p - 1], letters[p]);
  }
  std::erase(ids, term.id);
  words.sort_unique(ids);
  std::stable_sort(ids.begin(), ids.end(),
                   [&](auto a, auto b) { return words.rarity(a) < words.rarity(b); });
  std::vector<std::string> spellings = words.texts(ids);
  std::erase_if(spellings, detail::is_sensitive);
  spellings.resize(std::min(spellings.size(), kMostShown));
  return spellings;
}

std::vector<Remedy> find_remedies(const Dictionary& dictionary, std::string_view from,
                                  std::string_view to, const Rules& rules,
                                  const std::vector<std::pair<Vocabulary, Dictionary>>& larger) {
  std::vector<Remedy> remedies;
  const auto helps = [&](const Dictionary& words, std::string option, std::string_view value,
                         auto change) {
    Rules changed = rules;
    change(changed);
    Solver solver(words);
    const int length = tried_length(solver, from, to, changed);
    if (length > 0) remedies.push_back({std::move(option), std::string(value), length});
    return length > 0;
  };
  if (rules.require_listed != RequireListed::none) {
    helps(dictionary, "require-listed", "",
          [](Rules& r) { r.require_listed = RequireListed::none; });
  }
  if (!rules.avoid.empty()) helps(dictionary, "avoid", "", [](Rules& r) { r.avoid.clear(); });
  if (!rules.via.empty()) helps(dictionary, "via", "", [](Rules& r) { r.via.clear(); });
  if (!rules.pattern.empty()) helps(dictionary, "pattern", "", [](Rules& r) { r.pattern.clear(); });
  if (rules.steps) helps(dictionary, "steps", "", [](Rules& r) { r.steps.reset(); });
  for (const auto& [vocabulary, words] : larger) {
    if (helps(words, "vocabulary", to_string(vocabulary), [](Rules&) {})) break;
  }
  const Moves now = rules.moves;
  for (const Moves more :
       {Moves{true, now.add, now.remove, now.anagram}, Moves{now.change, true, true, now.anagram},
        Moves{now.change, now.add, now.remove, true}, Moves{true, true, true, true}}) {
    if (more != now &&
        helps(dictionary, "moves", more.to_string(), [&](Rules& r) { r.moves = more; })) {
      break;
    }
  }
  return remedies;
}

}  // namespace wordladder
