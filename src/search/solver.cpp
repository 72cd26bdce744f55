#include "wordladder/solver.hpp"

#include "access.hpp"
#include "dictionary.hpp"
#include "search/planner.hpp"

namespace wordladder {

using detail::Query;

// A solver borrows its tables from the dictionary, so it is cheap to make one for each query.
struct Solver::Impl {
  Impl(Dictionary words, Control how)
      : dictionary(std::move(words)),
        control(std::move(how)),
        search(shared().idle_searches.take()) {
    if (!search) search = std::make_unique<detail::ShortestSearch>(shared().graph);
  }
  ~Impl() { shared().idle_searches.give_back(std::move(search)); }

  [[nodiscard]] const Dictionary::Impl& shared() const { return detail::Access::impl(dictionary); }
  [[nodiscard]] const detail::Lexicon& words() const { return shared().graph.words(); }
  [[nodiscard]] detail::Planner plan(const Query& query) const {
    return {shared().graph, query, *search, control};
  }

  Dictionary dictionary;
  Control control;
  std::unique_ptr<detail::ShortestSearch> search;
};

int ladder_length(std::string_view from, std::string_view to, std::vector<std::string> words) {
  return Solver(Dictionary::from_words(std::move(words), {.keep_punctuation = true}))
      .length(from, to);
}

Ladders find_ladders(std::string_view from, std::string_view to, std::vector<std::string> words) {
  return Solver(Dictionary::from_words(std::move(words), {.keep_punctuation = true}))
      .shortest(from, to);
}

Solver::Solver(Dictionary dictionary, Control control)
    : impl_(std::make_unique<Impl>(std::move(dictionary), std::move(control))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Dictionary& Solver::dictionary() const { return impl_->dictionary; }

Ladders Solver::shortest(std::string_view from, std::string_view to) { return solve(from, to, {}); }

Ladders Solver::solve(std::string_view from, std::string_view to, const Rules& rules) {
  const detail::Lexicon& words = impl_->words();
  const Query query(words, from, to, rules);
  detail::Planner planner = impl_->plan(query);
  return detail::ladders_of(rules.easiest ? planner.solve_easiest() : planner.solve(), dictionary(),
                            words.text(query.from()), words.text(query.to()));
}

int Solver::length(std::string_view from, std::string_view to, const Rules& rules) {
  const Query query(impl_->words(), from, to, rules);
  if (query.legs() == 1 && !query.steps && !rules.easiest) return impl_->plan(query).plain_length();
  int length = 0;
  const bool complete = for_each(from, to, rules, [&](const Ladder& ladder) {
    length = static_cast<int>(ladder.size());
    return false;
  });
  if (length == 0 && !complete) {
    throw Error(Message{"cut-short"} + "the search from " + in_quotes(from) + " to " +
                in_quotes(to) +
                " was cut short before it found a ladder. There may still be one: raise " +
                Setting{"effort"} + ".");
  }
  return length;
}

bool Solver::for_each(std::string_view from, std::string_view to, const Rules& rules,
                      const std::function<bool(const Ladder&)>& visit) {
  const Query query(impl_->words(), from, to, rules);
  if (query.steps.value_or(0) > 0 && !rules.easiest && query.obstacle.empty()) {
    return impl_->plan(query).stream(
        [&](auto between) { return visit(query.ladder(between, impl_->words())); });
  }
  const Ladders ladders = solve(from, to, rules);
  return !std::all_of(ladders.begin(), ladders.end(), std::cref(visit)) || ladders.complete();
}

std::vector<std::string> Solver::neighbors(std::string_view word, Moves moves) {
  const detail::Lexicon& words = impl_->words();
  const detail::Term term = words.term(word);
  return words.texts(
      words.sorted(detail::Neighbors(impl_->shared().graph, moves, term.letters()).of(term)));
}

}  // namespace wordladder
