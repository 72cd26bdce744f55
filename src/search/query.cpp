#include "search/query.hpp"

#include <algorithm>

#include "common/strings.hpp"

namespace wordladder::detail {
namespace {

constexpr int kMaxSteps = 1000;

bool is_wildcard(std::string_view letter) { return letter == "?" || letter == "_"; }

void read_pattern(Query& query, const Lexicon& words, const Rules& rules) {
  for (const std::string& rung : rules.pattern) {
    const Spelling letters = spell_word(rung, words.folding());
    query.pattern.push_back(is_wildcard(letters.text) ? Spelling() : letters);
  }
  // A whole ladder may be given, ends and all.
  if (query.pattern.size() >= 2 && query.pattern.front().text == query.from().spelling.text &&
      query.pattern.back().text == query.to().spelling.text) {
    query.pattern.pop_back();
    query.pattern.erase(query.pattern.begin());
  }
  const std::size_t steps = query.pattern.size() + 1;
  if (query.steps && static_cast<std::size_t>(*query.steps) != steps) {
    throw Error("the pattern has " + counted(steps - 1, "word") +
                " between the ends, which makes " + counted(steps, "step") + ", not " +
                std::to_string(*query.steps) + ".");
  }
  query.steps = static_cast<int>(std::min<std::size_t>(steps, kMaxSteps + 1));
}

std::string find_obstacle(const Query& query, const Lexicon& words, const Rules& rules,
                          const std::vector<Term>& avoided) {
  const auto name = [&](const Term& term) { return in_quotes(words.text(term)); };
  for (std::size_t i = 0; i < query.stops.size(); ++i) {
    const Term& stop = query.stops[i];
    const bool is_from = i == 0;
    const bool is_to = i == query.legs();
    if (!stop.listed() && !is_from && !is_to) {
      return name(stop) + " is not in the list, so no ladder can pass through it.";
    }
    if (!stop.listed() && (rules.require_listed == RequireListed::both ||
                           (is_to && rules.require_listed == RequireListed::to))) {
      return name(stop) + " is not in the list, and is required to be.";
    }
    if (std::find(avoided.begin(), avoided.end(), stop) != avoided.end()) {
      return name(stop) + " must be in the ladder, and is also to be avoided.";
    }
    if (std::count(query.stops.begin(), query.stops.end(), stop) > 1 &&
        (query.legs() > 1 || query.steps.value_or(0) > 0)) {
      return name(stop) + " would appear twice, and no ladder repeats a word.";
    }
    if (is_from) continue;
    const Term& before = query.stops[i - 1];
    if ((stop.letters() > before.letters() && !query.moves.add) ||
        (stop.letters() < before.letters() && !query.moves.remove)) {
      return "the words have different lengths: " + name(before) + " has " +
             counted(before.letters(), "letter") + " and " + name(stop) + " has " +
             std::to_string(stop.letters()) + ".";
    }
  }
  return {};
}

}  // namespace

bool Query::fits(std::size_t rung, WordId id, const Lexicon& words) const {
  if (pattern.empty() || pattern[rung].size() == 0) return true;
  const Spelling& letters = pattern[rung];
  if (words.table_of(id).letters != letters.size()) return false;
  const Spelling word = spell(words.text(id), words.folding());
  for (std::size_t p = 0; p < letters.size(); ++p) {
    if (!is_wildcard(letters[p]) && letters[p] != word[p]) return false;
  }
  return true;
}

Query::Query(const Lexicon& words, std::string_view from, std::string_view to, const Rules& rules)
    : moves(rules.moves), steps(rules.steps), effort(rules.effort) {
  stops.reserve(rules.via.size() + 2);
  stops.push_back(words.term(from));
  for (const std::string& word : rules.via) stops.push_back(words.term(word));
  stops.push_back(words.term(to));
  std::vector<Term> avoided;
  avoided.reserve(rules.avoid.size());
  for (const std::string& word : rules.avoid) avoided.push_back(words.term(word));
  for (const std::vector<Term>* terms : {&stops, &avoided}) {
    for (const Term& term : *terms) {
      if (term.listed()) blocked.push_back(term.id);
    }
  }
  std::sort(blocked.begin(), blocked.end());
  if (!rules.pattern.empty()) read_pattern(*this, words, rules);
  if (steps && (*steps < 0 || *steps > kMaxSteps)) {
    throw Error("the number of steps must be from 0 to the limit of 1,000.");
  }
  obstacle = find_obstacle(*this, words, rules, avoided);
}

Ladder Query::ladder(std::span<const WordId> between, const Lexicon& words) const {
  Ladder whole = words.texts(between);
  whole.insert(whole.begin(), words.text(from()));
  whole.push_back(words.text(to()));
  return whole;
}

}  // namespace wordladder::detail
