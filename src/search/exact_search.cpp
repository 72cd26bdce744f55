#include "search/exact_search.hpp"

#include <algorithm>

namespace wordladder::detail {

ExactSearch::ExactSearch(const Query& query, const Layers& barred, Navigator& navigator,
                         Pulse& pulse)
    : query_(query),
      navigator_(navigator),
      pulse_(pulse),
      words_(navigator.words().size()),
      closed_(query.legs() * words_) {
  for (std::uint32_t leg = 0; leg < query.legs(); ++leg) {
    for (const WordId id : query.passable.blocked) closed_[slot({id, leg})] = true;
    for (std::size_t i = 0; leg < barred.size() && i < barred[leg].size(); ++i) {
      closed_[slot({barred[leg][i], leg})] = true;
    }
    // A via word starts its leg.
    if (leg > 0) closed_[slot({query.stops[leg].id, leg})] = false;
  }
  renew_effort();
}

bool ExactSearch::spend(std::uint64_t work) {
  pulse_.beat(work);
  cut_short_ |= query_.effort != 0 && pulse_.total() > deadline_;
  return !cut_short_;
}

const std::vector<WordId>& ExactSearch::successors(WordId id) {
  const auto [entry, is_new] = successors_.try_emplace(id);
  if (is_new) {
    entry->second = navigator_.neighbors(id);
    navigator_.words().sort_unique(entry->second);
    spend(entry->second.size());
  }
  return entry->second;
}

bool ExactSearch::find_viable(std::size_t rungs, Rarity ceiling) {
  const Lexicon& words = navigator_.words();
  viable_.assign(rungs, {});
  std::vector<bool> in_reach(words_);
  words_in_reach_ = 0;
  std::vector<Marks> opened(query_.legs());
  std::vector<State> later;
  std::vector<State> states;
  for (std::size_t rung = rungs; rung-- > 0;) {
    viable_[rung].resize(closed_.size());
    std::vector<bool> seen = closed_;
    const auto reach = [&](State state) {
      if (seen[slot(state)]) return;
      seen[slot(state)] = true;
      if (words.rarity(state.word) > ceiling && state.word != query_.stops[state.leg].id) return;
      if (!query_.pattern.empty() && !query_.pattern[rung].admits(state.word, words)) return;
      viable_[rung][slot(state)] = true;
      states.push_back(state);
      words_in_reach_ += in_reach[state.word] ? 0 : 1;
      in_reach[state.word] = true;
    };
    states.clear();
    if (rung + 1 == rungs) {
      for (const WordId id : navigator_.neighbors(query_.to(), Direction::backward)) {
        reach({id, static_cast<std::uint32_t>(query_.legs() - 1)});
      }
    }
    for (Marks& cliques : opened) cliques.reset(0);
    for (const State next : later) {
      const std::uint32_t leg = next.word == query_.stops[next.leg].id ? next.leg - 1 : next.leg;
      const Links links = navigator_.links(next.word, Direction::backward);
      if (!spend(1 + links.words.size() / 4)) return false;
      for_each_new_link(links, opened[leg], [&](WordId id) { reach({id, leg}); });
    }
    later.swap(states);
  }
  return spend(rungs * closed_.size() / 256);
}

void ExactSearch::run(int steps, Rarity ceiling, const Take& take) {
  if (steps <= 1) {
    const bool direct = query_.legs() == 1 && steps == 1 &&
                        is_move(query_.from().spelling, query_.to().spelling, query_.moves);
    if (direct) take({});
    return;
  }
  const auto rungs = static_cast<std::size_t>(steps - 1);
  if (!find_viable(rungs, ceiling) || words_in_reach_ < rungs) return;

  std::vector<WordId> first = navigator_.neighbors(query_.from());
  navigator_.words().sort_unique(first);
  struct Choice {
    std::span<const WordId> untried;
    std::uint32_t leg;
  };
  std::vector<Choice> choices{{first, 0}};
  std::vector<WordId> ladder;
  std::vector<bool> used(words_);
  const auto step_back = [&] {
    used[ladder.back()] = false;
    ladder.pop_back();
  };
  while (!choices.empty() && spend(1)) {
    Choice& choice = choices.back();
    if (choice.untried.empty()) {
      choices.pop_back();
      if (!ladder.empty()) step_back();
      continue;
    }
    State state{choice.untried.front(), choice.leg};
    choice.untried = choice.untried.subspan(1);
    if (state.leg + 1 < query_.legs() && state.word == query_.stops[state.leg + 1].id) ++state.leg;
    if (used[state.word] || !viable_[ladder.size()][slot(state)]) continue;
    used[state.word] = true;
    ladder.push_back(state.word);
    if (ladder.size() < rungs) {
      choices.push_back({successors(state.word), state.leg});
      continue;
    }
    if (!take(ladder)) return;
    step_back();
  }
}

// The ladders come in order, so they form a tree whose branches close one by one. Last rungs, which
// are most of it, are shared.
Dag ExactSearch::gather(int steps, Rarity ceiling) {
  Dag dag;
  std::vector<WordId> open;
  std::vector<std::vector<Dag::Index>> children(static_cast<std::size_t>(std::max(steps, 1)));
  std::unordered_map<WordId, Dag::Index> last_rungs;
  const auto close_from = [&](std::size_t depth) {
    for (; open.size() > depth; open.pop_back()) {
      std::vector<Dag::Index>& below = children[open.size()];
      Dag::Index fresh = 0;
      Dag::Index& node = open.size() + 1 == children.size() ? last_rungs[open.back()] : fresh;
      if (node == 0) node = dag.add(open.back(), below);
      children[open.size() - 1].push_back(node);
      below.clear();
    }
  };
  run(steps, ceiling, [&](std::span<const WordId> ladder) {
    if (dag.size() == 0) dag.add(Dag::kEnd, {});
    const auto shared =
        std::mismatch(open.begin(), open.end(), ladder.begin()).first - open.begin();
    close_from(static_cast<std::size_t>(shared));
    open.assign(ladder.begin(), ladder.end());
    children.back() = {0};
    return true;
  });
  close_from(0);
  if (dag.size() > 0) dag.add(Dag::kEnd, children.front());
  return dag;
}

}  // namespace wordladder::detail
