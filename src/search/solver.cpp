#include "wordladder/solver.hpp"

#include "base/access.hpp"
#include "dictionary/dictionary.hpp"
#include "search/best.hpp"
#include "search/length_search.hpp"

namespace wordladder {

using detail::Query;
using Want = detail::Planner::Want;

struct detail::Searches {
  explicit Searches(const WordGraph& graph) : shortest(graph), length(graph) {}

  ShortestSearch shortest;
  LengthSearch length;
};

// A solver borrows its tables from the dictionary, so it is cheap to make one for each query.
struct Solver::Impl {
  Impl(Dictionary words, Control how)
      : dictionary(std::move(words)),
        control(std::move(how)),
        searches(shared().idle_searches.take()) {
    if (!searches) searches = std::make_unique<detail::Searches>(shared().graph);
  }
  ~Impl() { shared().idle_searches.give_back(std::move(searches)); }

  [[nodiscard]] const Dictionary::Impl& shared() const { return detail::Access::impl(dictionary); }
  [[nodiscard]] const detail::Lexicon& words() const { return shared().graph.words(); }
  [[nodiscard]] detail::Planner plan(const Query& query) const {
    return {shared().graph, query, searches->shortest, control};
  }

  // If `rules` put a withheld word between the ends, returns a solver whose dictionary lists it.
  [[nodiscard]] std::optional<Solver> for_named_words(const Rules& rules) const {
    if (rules.via.empty() && rules.pattern.empty()) return std::nullopt;
    const Dictionary wider = detail::with_named(dictionary, rules);
    return wider.size() == dictionary.size() ? std::nullopt : std::optional(Solver(wider, control));
  }

  [[nodiscard]] detail::Found find(const Query& query, const Rules& rules, Want want) const {
    if (rules.easiest) return plan(query).solve_easiest(want);
    if (!rules.best || want == Want::any || !query.needs_search()) return plan(query).solve(want);
    return find_best(shared().graph, query, searches->shortest, control);
  }

  [[nodiscard]] Ladders wrap(detail::Found found, const Query& query) const {
    return ladders_of(std::move(found), dictionary, words().text(query.from()),
                      words().text(query.to()));
  }

  Dictionary dictionary;
  Control control;
  std::unique_ptr<detail::Searches> searches;
};

int ladder_length(std::string_view from, std::string_view to,
                  const std::vector<std::string>& words) {
  return Solver(detail::dictionary_of_strings(words, detail::WordOrder::as_given)).length(from, to);
}

Ladders find_ladders(std::string_view from, std::string_view to,
                     const std::vector<std::string>& words) {
  return Solver(detail::dictionary_of_strings(words, detail::WordOrder::sorted)).shortest(from, to);
}

Solver::Solver(Dictionary dictionary, Control control)
    : impl_(std::make_unique<Impl>(std::move(dictionary), std::move(control))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Dictionary& Solver::dictionary() const { return impl_->dictionary; }

Ladders Solver::shortest(std::string_view from, std::string_view to) { return solve(from, to, {}); }

Ladders Solver::solve(std::string_view from, std::string_view to, const Rules& rules) {
  if (auto wider = impl_->for_named_words(rules)) return wider->solve(from, to, rules);
  const Query query(impl_->words(), from, to, rules);
  return impl_->wrap(impl_->find(query, rules, Want::all), query);
}

int Solver::length(std::string_view from, std::string_view to, const Rules& rules) {
  if (auto wider = impl_->for_named_words(rules)) return wider->length(from, to, rules);
  const Query query(impl_->words(), from, to, rules);
  if (detail::is_plain(rules) && rules.avoid.empty() && query.needs_search()) {
    detail::LengthSearch& search = impl_->searches->length;
    search.select(query.moves, query.from().letters(), {impl_->control, "searching"});
    return search.length(query.from(), query.to());
  }
  const detail::Found found = impl_->find(query, rules, Want::any);
  if (found.length == 0 && !found.complete) {
    throw Error(Message{"cut-short"} + "the search from " + in_quotes(from) + " to " +
                in_quotes(to) +
                " was cut short before it found a ladder. There may still be one: raise " +
                Setting{"effort"} + ".");
  }
  return found.length;
}

bool Solver::for_each(std::string_view from, std::string_view to, const Rules& rules,
                      const std::function<bool(const Ladder&)>& visit) {
  if (auto wider = impl_->for_named_words(rules)) return wider->for_each(from, to, rules, visit);
  const Query query(impl_->words(), from, to, rules);
  const auto take = [&](auto between) { return visit(query.ladder(between, impl_->words())); };
  if (query.needs_search() && rules.best)
    return for_each_best(impl_->shared().graph, query, impl_->searches->shortest, impl_->control,
                         take)
        .complete;
  if (query.needs_search() && query.steps && !rules.easiest) {
    detail::Planner planner = impl_->plan(query);
    planner.stream(detail::kAnyRarity, [&](auto between) {
      planner.effort().renew();
      return take(between);
    });
    return !planner.effort().spent();
  }
  const Ladders ladders = solve(from, to, rules);
  return !std::all_of(ladders.begin(), ladders.end(), std::cref(visit)) || ladders.complete();
}

Trace Solver::trace(std::string_view from, std::string_view to, const Rules& rules) {
  if (!detail::is_plain(rules)) {
    throw Error(Message{"conflicting-options"} +
                "a trace is of the classic search, so its only rules are " + Setting{"moves"} +
                ", " + Setting{"avoid"} + " and " + Setting{"require-listed"} + ".");
  }
  const detail::Lexicon& words = impl_->words();
  const Query query(words, from, to, rules);
  std::vector<Trace::Level> levels;
  detail::ShortestSearch watched(impl_->shared().graph);
  watched.watcher = [&](const detail::Bfs& side, bool from_start) {
    levels.push_back({from_start ? Trace::Level::Side::from : Trace::Level::Side::to,
                      static_cast<int>(side.depth), words.texts(words.sorted(side.frontier()))});
  };
  detail::Found found =
      detail::Planner(impl_->shared().graph, query, watched, impl_->control).solve();
  Trace trace{impl_->wrap(std::move(found), query), std::move(levels),
              words.texts(words.sorted(watched.met()))};
  trace.kept.resize(std::max(trace.ladders.length() - 2, 0));
  for (const auto& [word, layer] : trace.ladders.graph().nodes) {
    if (layer > 0 && layer <= trace.kept.size()) trace.kept[layer - 1].push_back(word);
  }
  return trace;
}

std::vector<std::string> Solver::neighbors(std::string_view word, Moves moves) {
  const detail::Lexicon& words = impl_->words();
  const detail::Term term = words.term(word);
  return words.texts(
      words.sorted(detail::Neighbors(impl_->shared().graph, moves, term.letters()).of(term)));
}

}  // namespace wordladder
