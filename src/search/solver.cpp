#include "wordladder/solver.hpp"

#include "access.hpp"
#include "search/ladders_impl.hpp"
#include "search/planner.hpp"

namespace wordladder {
namespace {

using detail::Query;

Solver solver_over(std::vector<std::string> words) {
  ReadOptions options;
  options.keep_punctuation = true;
  return Solver(Dictionary::from_words(std::move(words), options));
}

Ladder with_ends(std::span<const detail::WordId> between, const Query& query,
                 const detail::Lexicon& words) {
  Ladder ladder = words.texts(between);
  ladder.insert(ladder.begin(), words.text(query.from()));
  ladder.push_back(words.text(query.to()));
  return ladder;
}

}  // namespace

int ladder_length(std::string_view from, std::string_view to, std::vector<std::string> words) {
  return solver_over(std::move(words)).length(from, to);
}

Ladders find_ladders(std::string_view from, std::string_view to, std::vector<std::string> words) {
  return solver_over(std::move(words)).shortest(from, to);
}

Solver::Solver(Dictionary dictionary, Control control)
    : impl_(std::make_unique<Impl>(std::move(dictionary), std::move(control))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Dictionary& Solver::dictionary() const { return impl_->dictionary; }

Ladders Solver::shortest(std::string_view from, std::string_view to) { return solve(from, to, {}); }

Ladders Solver::solve(std::string_view from, std::string_view to, const Rules& rules) {
  const detail::Lexicon& words = impl_->planner.navigator().words();
  Query query(words, from, to, rules);
  detail::Found found =
      rules.easiest ? impl_->planner.solve_easiest(query) : impl_->planner.solve(query);
  auto set = std::make_shared<Ladders::Impl>(impl_->dictionary);
  set->from = words.text(query.from());
  set->to = words.text(query.to());
  set->length = found.length;
  set->dag = std::move(found.dag);
  set->complete = found.complete;
  if (!found.favourite.empty()) set->favourite = with_ends(found.favourite, query, words);
  return detail::Access::wrap<Ladders>(std::move(set));
}

int Solver::length(std::string_view from, std::string_view to, const Rules& rules) {
  const Query query(impl_->planner.navigator().words(), from, to, rules);
  if (query.legs() == 1 && !query.steps && !rules.easiest)
    return impl_->planner.plain_length(query);
  int length = 0;
  const bool complete = for_each(from, to, rules, [&](const Ladder& ladder) {
    length = static_cast<int>(ladder.size());
    return false;
  });
  if (length == 0 && !complete) {
    throw Error("the search from " + in_quotes(from) + " to " + in_quotes(to) +
                " was cut short before it found a ladder. There may still be one: raise --effort.");
  }
  return length;
}

bool Solver::for_each(std::string_view from, std::string_view to, const Rules& rules,
                      const std::function<bool(const Ladder&)>& visit) {
  const detail::Lexicon& words = impl_->planner.navigator().words();
  const Query query(words, from, to, rules);
  if (query.steps.value_or(0) > 0 && !rules.easiest && query.obstacle.empty()) {
    // `visit` may use this solver, so the search has scratch space of its own.
    detail::Planner planner(detail::graph_of(impl_->dictionary), impl_->planner.control());
    return planner.stream(query,
                          [&](auto between) { return visit(with_ends(between, query, words)); });
  }
  const Ladders ladders = solve(from, to, rules);
  for (const Ladder& ladder : ladders) {
    if (!visit(ladder)) return true;
  }
  return ladders.complete();
}

std::vector<std::string> Solver::neighbors(std::string_view word, Moves moves) {
  detail::Navigator& navigator = impl_->planner.navigator();
  const detail::Term term = navigator.words().term(word);
  navigator.aim(moves, term.letters());
  std::vector<detail::WordId> ids = navigator.neighbors(term);
  navigator.words().sort_unique(ids);
  return navigator.words().texts(ids);
}

}  // namespace wordladder
