#include "search/query.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace wordladder::detail {
namespace {

constexpr int kMaxSteps = 1000;

bool is_wildcard(std::string_view letter) { return letter == "?" || letter == "_"; }

[[gnu::cold]] void read_pattern(Query& query, const Lexicon& words, const Rules& rules) {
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
  const int fixed = static_cast<int>(std::min<std::size_t>(steps, kMaxSteps + 1));
  if (query.steps && (fixed < *query.steps || fixed > query.most_steps)) {
    throw Error("the pattern has " + counted(steps - 1, "word") +
                " between the ends, which makes " + counted(steps, "step") + ", not " +
                query.steps_wanted() + ".");
  }
  query.steps = query.most_steps = fixed;
}

[[gnu::cold]] void refuse_conflicts(const Rules& rules) {
  const auto refuse = [](const char* one, const char* other) {
    throw Error(Message{"conflicting-options"} + Setting{one} + " and " + Setting{other} +
                " do not go together.");
  };
  if (rules.best && rules.easiest) refuse("best", "easiest");
  if (rules.best == 0) throw Error("the number of best ladders must be at least 1.");
  if (rules.cost.index() == 0) return;
  if (rules.easiest) refuse("cost", "easiest");
  if (!rules.via.empty()) refuse("cost", "via");
  if (!rules.pattern.empty()) refuse("cost", "pattern");
  if (rules.steps || rules.most_steps) refuse("cost", "steps");
  if (const auto* own = std::get_if<CostFunction>(&rules.cost); own != nullptr && !*own)
    throw Error("the cost function is empty.");
  if (const auto* named = std::get_if<Cost>(&rules.cost);
      named != nullptr && *named == Cost::alphabet && rules.moves.resize()) {
    throw Error(Message{"conflicting-options"} + Setting{"cost", "alphabet"} +
                " measures how far letters move, so it has no cost for adding or removing one.");
  }
}

[[gnu::cold]] std::string find_obstacle(const Query& query, const Lexicon& words,
                                        const Rules& rules, const std::vector<Term>& avoided) {
  const auto name = [&](const Term& term) { return in_quotes(words.text(term)); };
  for (std::size_t i = 0; i < query.stops.size(); ++i) {
    const Term& stop = query.stops[i];
    const bool is_from = i == 0;
    const bool is_to = i == query.legs();
    if (!stop.listed() && !is_from && !is_to) {
      return name(stop) + " is not in the list, so no ladder can pass through it.";
    }
    const bool must_be_listed = rules.require_listed == RequireListed::both ||
                                (is_to && rules.require_listed == RequireListed::to);
    if (must_be_listed && !stop.listed() && !words.withholds(stop.spelling.text)) {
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
    : moves(rules.moves),
      steps(rules.most_steps ? rules.steps.value_or(0) : rules.steps),
      most_steps(rules.most_steps.value_or(steps.value_or(0))),
      effort(rules.effort),
      cost(rules.cost),
      best(rules.best) {
  refuse_conflicts(rules);
  if (steps > most_steps)
    throw Error("a range of steps must run upward, and " + steps_wanted() + " does not.");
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
  if (steps && (*steps < 0 || most_steps > kMaxSteps)) {
    throw Error("the number of steps must be from 0 to the limit of 1,000.");
  }
  obstacle = find_obstacle(*this, words, rules, avoided);
}

[[gnu::cold]] std::string Query::steps_wanted() const {
  const int fewest = steps.value_or(0);
  return std::to_string(fewest) + (most_steps == fewest ? "" : " to " + std::to_string(most_steps));
}

[[gnu::cold]] Query Query::after(std::span<const WordId> start, std::vector<WordId> not_next,
                                 const Lexicon& words) const {
  assert(!steps);
  Query rest = *this;
  rest.not_first = std::move(not_next);
  for (const WordId word : start) {
    if (rest.legs() > 1 && word == rest.stops[1].id) rest.stops.erase(rest.stops.begin() + 1);
    rest.blocked.push_back(word);
  }
  std::sort(rest.blocked.begin(), rest.blocked.end());
  if (!start.empty()) rest.stops.front() = words.term(start.back());
  return rest;
}

Ladder Query::ladder(std::span<const WordId> between, const Lexicon& words) const {
  Ladder whole = words.texts(between);
  whole.insert(whole.begin(), words.text(from()));
  whole.push_back(words.text(to()));
  return whole;
}

}  // namespace wordladder::detail

wordladder::Cost wordladder::parse_cost(std::string_view name) {
  if (name == "alphabet") return Cost::alphabet;
  if (name == "rarity") return Cost::rarity;
  throw Error(in_quotes(name) + " is not a cost. Choose alphabet or rarity.");
}
