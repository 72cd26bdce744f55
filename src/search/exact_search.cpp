#include "search/exact_search.hpp"

#include <algorithm>

namespace wordladder::detail {

ExactSearch::ExactSearch(const WordGraph& graph, const Query& query, const Scope& scope,
                         Effort& effort)
    : query_(query),
      ceiling_(scope.ceiling),
      effort_(effort),
      forward_(graph, query.moves, query.from().letters()),
      backward_(query.legs(), {graph, reversed(query.moves), query.from().letters()}),
      range_(forward_.range()),
      direct_(query.legs() == 1 && query.may_start_with(kNoWord) &&
              is_move(query.from().spelling, query.to().spelling, query.moves)),
      first_(forward_.words().sorted(forward_.of(query.from()))),
      closed_(query.legs() * range_.size, !scope.only.empty()),
      looked_up_(closed_.size()),
      in_reach_(range_.size) {
  std::erase_if(first_, [&](WordId id) { return !query.may_start_with(id); });
  for (std::uint32_t leg = 0; leg < query.legs(); ++leg) {
    backward_[leg].remember();
    for (const WordId id : scope.only) closed_[slot({id, leg})] = false;
    for (const WordId id : scope.barred[leg]) {
      if (range_.holds(id)) closed_[slot({id, leg})] = leg == 0 || id != query.stops[leg].id;
    }
  }
}

const std::vector<WordId>& ExactSearch::successors(WordId id) {
  const auto [entry, is_new] = successors_.try_emplace(id);
  if (is_new) {
    entry->second = forward_.words().sorted(forward_.of(id));
    effort_.spend(entry->second.size());
    effort_.probe(forward_.probes(id));
  }
  return entry->second;
}

// Unlike in a breadth-first search, a word may be reached again at each rung. Effort is counted in
// tries of the depth-first search: following a link here counts as a quarter of a try, and so does
// copying 64 bits of a table.
bool ExactSearch::add_viable_rung(std::size_t rung) {
  const Lexicon& words = forward_.words();
  constexpr std::size_t kProbesToSpell = 4;
  const bool has_letters = !query_.pattern.empty() && query_.pattern[rung].size() > 0;
  std::vector<bool> viable(closed_.size());
  std::vector<bool> seen = closed_;
  std::vector<State> states;
  const auto reach = [&](State state) {
    if (seen[slot(state)]) return;
    seen[slot(state)] = true;
    if (!words.is_under(state.word, ceiling_) && state.word != query_.stops[state.leg].id) return;
    if (has_letters && (!effort_.probe(kProbesToSpell) || !query_.fits(rung, state.word, words)))
      return;
    viable[slot(state)] = true;
    states.push_back(state);
    words_in_reach_ += in_reach_[slot({state.word, 0})] ? 0 : 1;
    in_reach_[slot({state.word, 0})] = true;
  };
  if (viable_.empty()) {
    for (const WordId id : backward_.back().of(query_.to()))
      reach({id, static_cast<std::uint32_t>(query_.legs() - 1)});
  }
  for (Neighbors& neighbors : backward_) neighbors.restart();
  for (const State next : earliest_) {
    const std::uint32_t leg = next.word == query_.stops[next.leg].id ? next.leg - 1 : next.leg;
    if (!looked_up_[slot(next)]) effort_.probe(forward_.probes(next.word));
    looked_up_[slot(next)] = true;
    const std::size_t links = backward_[leg].for_each_new(next.word, [&](WordId id) {
      reach({id, leg});
    });
    if (!effort_.spend(1 + links / 4)) return false;
  }
  earliest_ = std::move(states);
  viable_.push_back(std::move(viable));
  return effort_.spend(closed_.size() / 256);
}

// What was found for a shorter ladder still holds, since it is counted from TO.
bool ExactSearch::find_viable(std::size_t rungs) {
  assert(rungs >= viable_.size());
  while (viable_.size() < rungs) {
    if (!add_viable_rung(rungs - 1 - viable_.size())) return false;
  }
  return !out_of_words();
}

bool ExactSearch::run(int steps, const TakeLadder& take) {
  if (steps <= 1) return steps != 1 || !direct_ || take({});
  const auto rungs = static_cast<std::size_t>(steps - 1);
  if (!find_viable(rungs)) return !effort_.spent();

  // The stack is explicit, since a ladder may have a thousand steps.
  struct Choice {
    std::span<const WordId> untried;
    std::uint32_t leg;
  };
  std::vector<Choice> choices{{first_, 0}};
  std::vector<WordId> ladder;
  std::vector<bool> used(range_.size);
  const auto step_back = [&] {
    used[slot({ladder.back(), 0})] = false;
    ladder.pop_back();
  };
  while (!choices.empty() && effort_.spend(1)) {
    Choice& choice = choices.back();
    if (choice.untried.empty()) {
      choices.pop_back();
      if (!ladder.empty()) step_back();
      continue;
    }
    const State state = after(choice.leg, choice.untried.front());
    choice.untried = choice.untried.subspan(1);
    if (used[slot({state.word, 0})] || !viable_[rungs - 1 - ladder.size()][slot(state)]) continue;
    used[slot({state.word, 0})] = true;
    ladder.push_back(state.word);
    if (ladder.size() < rungs) {
      choices.push_back({successors(state.word), state.leg});
      continue;
    }
    if (!take(ladder)) return false;
    step_back();
  }
  return !effort_.spent();
}

std::vector<Dag::Node> ExactSearch::add_walks(int steps, Dag& dag) {
  if (steps <= 1) return std::vector<Dag::Node>(steps == 1 && direct_ ? 1 : 0, 0);
  if (!find_viable(static_cast<std::size_t>(steps - 1))) return {};
  // Counting takes a big addition for each link, and the numbers grow with the steps.
  const std::size_t tries_per_link = 1 + viable_.size() / 16;
  // Indexed by slot. Node 0 is TO, which no slot holds, so 0 means no node.
  std::vector<Dag::Node> below(closed_.size());
  const auto nodes_below = [&](std::uint32_t leg, const std::vector<WordId>& next) {
    std::vector<Dag::Node> links;
    for (const WordId id : next) {
      if (const Dag::Node node = below[slot(after(leg, id))]; node != 0) links.push_back(node);
    }
    effort_.spend(1 + next.size() * tries_per_link);
    return links;
  };
  for (const std::vector<bool>& viable : viable_) {
    std::vector<Dag::Node> here(below.size());
    for (std::size_t at = 0; at < viable.size() && !effort_.spent(); ++at) {
      if (!viable[at]) continue;
      const auto word = static_cast<WordId>(range_.first + at % range_.size);
      here[at] = dag.add(word, &viable == viable_.data()
                                   ? std::vector<Dag::Node>{0}
                                   : nodes_below(at / range_.size, successors(word)));
    }
    below = std::move(here);
    if (!effort_.spend(below.size() / 8)) return {};
  }
  return nodes_below(0, first_);
}

}  // namespace wordladder::detail
