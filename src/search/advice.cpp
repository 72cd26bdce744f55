#include "wordladder/advice.hpp"

#include "dictionary/dictionary.hpp"
#include "language/language.hpp"
#include "search/breadth_first.hpp"
#include "search/familiar_ladder.hpp"
#include "search/familiarity.hpp"
#include "search/query.hpp"
#include "wordladder/game.hpp"

namespace wordladder {
namespace {

using detail::counted;

// Says which of two words that no ladder joins is cut off, and with how many others.
std::string describe_gap(const Dictionary& dictionary, const detail::Term& from,
                         const detail::Term& to, Moves moves) {
  detail::Bfs ahead{{detail::graph_of(dictionary), moves, from.letters()}};
  detail::Bfs behind{{detail::graph_of(dictionary), detail::reversed(moves), to.letters()}};
  ahead.start(from);
  behind.start(to);
  // Whichever side has fewer words grows. Once it cannot, the larger need not be explored.
  std::size_t others = 0;
  bool forward = true;
  do {
    const std::size_t after = ahead.reached().size() - (from.listed() ? 1 : 0);
    const std::size_t before = behind.reached().size() - (to.listed() ? 1 : 0);
    forward = after <= before;
    others = std::min(after, before);
  } while ((forward ? ahead : behind).advance());

  const std::string name = in_quotes(detail::words_of(dictionary).text(forward ? from : to));
  const std::string how_many = others == 0 ? "no word" : "only " + counted(others, "word");
  return name + (forward || moves.two_way() ? " leads to " : " can be reached from ") + how_many +
         ".";
}

// Returns the length that a brief search finds, or 0. A search that is cut short gives 0 too, since
// a remedy must be seen to work.
int tried_length(const Dictionary& words, std::string_view from, std::string_view to, Rules rules) {
  constexpr std::uint64_t kBriefEffort = 1'000'001;
  rules.easiest = false;
  if (rules.effort == 0 || rules.effort > kBriefEffort) rules.effort = kBriefEffort;
  // The shortest ladder shows that there is one, and a cost may not go with the moves tried.
  rules.cost = {};
  try {
    return Solver(words).length(from, to, rules);
  } catch (const Error& error) {
    if (error.message().code != "cut-short") throw;
    return 0;
  }
}

// Finds the smallest larger vocabulary that `works`. It reads no more of them than it must, and
// only the words around `ladder`.
template <class Works>
std::optional<Vocabulary> smallest_that_works(const WordLists& lists, const Ladder& ladder,
                                              Moves moves, Works works) {
  if (!lists.around(ladder, moves).knows_familiarity()) return std::nullopt;
  for (const Vocabulary vocabulary : lists.larger_vocabularies()) {
    if (works(lists.with(vocabulary).around(ladder, moves))) return vocabulary;
  }
  return std::nullopt;
}

}  // namespace

std::string explain_no_ladder(const Dictionary& listed, std::string_view from, std::string_view to,
                              const Rules& rules) {
  const Dictionary dictionary = detail::with_named(listed, rules);
  const detail::Lexicon& words = detail::words_of(dictionary);
  const detail::Query query(words, from, to, rules);
  if (!query.obstacle.empty()) return query.obstacle;

  Solver solver(dictionary);
  Rules simpler{rules.moves};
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
  const std::string wanted = query.steps_wanted() + (query.most_steps == 1 ? " step" : " steps");
  const int fewest = solver.length(from, to, simpler) - 1;
  if (fewest > query.most_steps) {
    return "the shortest ladder takes " + counted(fewest, "step") + ", so none has " + wanted + ".";
  }
  if (!query.pattern.empty()) return "no ladder of " + wanted + " fits the pattern.";
  return (query.steps == query.most_steps ? "no ladder has exactly " : "no ladder has ") + wanted +
         " without repeating a word.";
}

std::vector<std::string> near_spellings(const Dictionary& dictionary, std::string_view word) {
  constexpr std::size_t kMostShown = 5;
  const detail::Lexicon& words = detail::words_of(dictionary);
  const detail::Term term = words.term(word);
  const Moves slips{.add = true, .remove = true, .swap = true};
  detail::Neighbors neighbors(detail::graph_of(dictionary), slips, term.letters());
  std::vector<detail::WordId> near = detail::by_familiarity(neighbors.of(term), words);
  if (detail::origin_of(dictionary).ready) {
    // Swaps go first: many words are one change away by chance, but few are one swap away.
    std::stable_partition(near.begin(), near.end(), [&](detail::WordId id) {
      return words.rarity(id) <= detail::kEveryday &&
             detail::is_move(term.spelling, words.term(id).spelling,
                             {.change = false, .swap = true});
    });
  }
  const auto accented = detail::by_familiarity(words.with_other_accents(term), words);
  near.insert(near.begin(), accented.begin(), accented.end());
  std::erase_if(near, [&](auto id) { return words.mark(id) != Mark::none; });
  std::vector<std::string> spellings;
  if (const auto& language = detail::origin_of(dictionary).language) {
    spellings = language->with_special_letters(term.spelling.text);
    std::erase_if(spellings, [&](const std::string& other) {
      return !dictionary.contains(other) || dictionary.mark_of(other) != Mark::none;
    });
  }
  for (const std::string& other : words.texts(near)) {
    if (std::find(spellings.begin(), spellings.end(), other) == spellings.end())
      spellings.push_back(other);
  }
  spellings.resize(std::min(spellings.size(), kMostShown));
  return spellings;
}

bool expects_listed_words(const Dictionary& dictionary) {
  constexpr std::size_t kShortList = 500;
  return dictionary.size() > kShortList || !dictionary.language().empty();
}

Message Unlisted::reason() const {
  Message start = Message{"unlisted"} + in_quotes(word) + " is not in the word list.";
  if (withheld) {
    return start + " It is marked offensive, and " +
           Setting{"allow-offensive", "", Setting::Kind::on} + " lets it in.";
  }
  if (left_out_as != Mark::none) {
    return start + " It is marked " + std::string(to_string(left_out_as)) + ", and " +
           Setting{"clean", "", Setting::Kind::on} + " leaves it out.";
  }
  if (!vocabulary) return start;
  return start + " It is in " + Setting{"vocabulary", std::string(to_string(*vocabulary))} + ".";
}

std::optional<Unlisted> explain_unlisted(const Dictionary& dictionary, std::string_view word) {
  if (dictionary.contains(word)) return std::nullopt;
  Unlisted unlisted{normalize(word, dictionary.folding()), near_spellings(dictionary, word)};
  const detail::Origin& origin = detail::origin_of(dictionary);
  const auto rating = origin.ready ? origin.language->rating_of(word) : std::nullopt;
  unlisted.withheld = detail::words_of(dictionary).withholds(word);
  if (unlisted.withheld || (origin.clean && (rating || !origin.ready)))
    unlisted.left_out_as = dictionary.mark_of(word);
  if (unlisted.left_out_as != Mark::none) {
    unlisted.meant.clear();
  } else if (rating && rating->vocabulary > origin.ready && !origin.has_exclusions) {
    unlisted.vocabulary = rating->vocabulary;
  }
  return unlisted;
}

std::optional<Unlisted> explain_unlisted(const WordLists& lists, std::string_view word,
                                         Moves moves) {
  const Ladder alone{std::string(word)};
  const Dictionary near = lists.around(alone, moves);
  if (near.contains(word)) return std::nullopt;
  // A ready list is quick to read whole, and other lengths give more suggestions.
  std::optional<Unlisted> unlisted =
      explain_unlisted(detail::origin_of(near).ready ? lists.read() : near, word);
  if (unlisted && !unlisted->vocabulary) {
    unlisted->vocabulary = smallest_that_works(
        lists, alone, moves, [&](const Dictionary& words) { return words.contains(word); });
  }
  return unlisted;
}

std::optional<Message> unknown_end(const Dictionary& dictionary, std::string_view word) {
  if (!detail::is_ready(dictionary) || detail::is_known(dictionary, word)) return std::nullopt;
  const Unlisted unlisted = explain_unlisted(dictionary, word).value();
  return unlisted.reason() +
         (unlisted.meant.empty() ? ""
                                 : " Did you mean " + detail::joined(unlisted.meant, ", ") + "?") +
         " To use it as it is, give it in a list with " + Setting{"add"} + ".";
}

Ladder everyday_instead(const Ladders& found, const Rules& rules) {
  const Dictionary& dictionary = found.dictionary();
  if (!detail::is_plain(rules) || !dictionary.knows_familiarity()) return {};
  const Ladder shown = found.most_familiar();
  const auto is_everyday = [&](auto& word) {
    return dictionary.rarity_of(word) <= detail::kEveryday;
  };
  if (shown.size() < 3 || std::all_of(shown.begin() + 1, shown.end() - 1, is_everyday)) return {};
  const auto [ladder, strangest] = detail::familiar_ladder(found, rules);
  return strangest == 0 ? ladder : Ladder();
}

std::vector<Remedy> find_remedies(const Dictionary& dictionary, std::string_view from,
                                  std::string_view to, const Rules& rules,
                                  const std::vector<std::pair<Vocabulary, Dictionary>>& larger) {
  std::vector<Remedy> remedies;
  const auto helps = [&](const Dictionary& words, std::string option, std::string_view value,
                         auto change) {
    Rules changed = rules;
    change(changed);
    const int length = tried_length(words, from, to, changed);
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
  if (rules.steps || rules.most_steps)
    helps(dictionary, "steps", "", [](Rules& r) { r.steps = r.most_steps = std::nullopt; });
  for (const auto& [vocabulary, words] : larger) {
    if (helps(words, "vocabulary", to_string(vocabulary), [](Rules&) {})) break;
  }
  for (const char* names : {"change", "add,remove", "anagram", "change,add,remove,anagram"}) {
    const Moves more = Moves::parse(rules.moves.to_string() + "," + names);
    if (more == rules.moves) continue;
    if (helps(dictionary, "moves", more.to_string(), [&](Rules& r) { r.moves = more; })) break;
  }
  return remedies;
}

Advice advise(const WordLists& lists, std::string_view from, std::string_view to,
              const Rules& rules) {
  std::vector<std::string> stops{std::string(from), std::string(to)};
  stops.insert(stops.end(), rules.via.begin(), rules.via.end());
  Advice advice{explain_no_ladder(lists.around(stops, rules.moves), from, to, rules)};

  // A slip of typing, or another move, can change a word's length.
  const Dictionary whole = lists.for_advice(stops, rules.moves);
  for (const std::string& word : stops) {
    if (whole.contains(word) || detail::words_of(whole).withholds(word)) continue;
    if (auto meant = near_spellings(whole, word); !meant.empty())
      advice.slips.push_back({word, meant});
  }
  std::vector<std::pair<Vocabulary, Dictionary>> larger;
  const auto has_ladder = [&](const Dictionary& words) {
    return tried_length(words, from, to, rules) > 0;
  };
  if (const auto vocabulary = smallest_that_works(lists, stops, rules.moves, has_ladder)) {
    larger.emplace_back(*vocabulary, lists.with(*vocabulary).around(stops, rules.moves));
  }
  advice.remedies = find_remedies(whole, from, to, rules, larger);
  return advice;
}

std::optional<Vocabulary> vocabulary_that_accepts(const WordLists& lists, const Ladder& ladder,
                                                  Moves moves, RequireListed require_listed) {
  return smallest_that_works(lists, ladder, moves, [&](const Dictionary& words) {
    return check_ladder(words, ladder, moves, require_listed).valid;
  });
}

}  // namespace wordladder
