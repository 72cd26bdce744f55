#include "search/exact_search.hpp"

#include <algorithm>

namespace wordladder::detail {

ExactSearch::ExactSearch(const WordGraph& graph, const Query& query,
                         const std::vector<std::vector<WordId>>& barred, const WorkMeter& meter)
    : query_(query),
      meter_(meter),
      forward_(graph, query.moves, query.from().letters()),
      backward_(query.legs(), {graph, reversed(query.moves), query.from().letters()}),
      range_(forward_.range()),
      closed_(query.legs() * range_.size) {
  for (std::uint32_t leg = 0; leg < query.legs(); ++leg) {
    for (const WordId id : barred[leg]) {
      if (range_.holds(id)) closed_[slot({id, leg})] = leg == 0 || id != query.stops[leg].id;
    }
  }
  renew_effort();
}

bool ExactSearch::spend(std::uint64_t work) {
  meter_.add(work);
  cut_short_ |= query_.effort != 0 && meter_.total() - work_before_ > query_.effort;
  return !cut_short_;
}

const std::vector<WordId>& ExactSearch::successors(WordId id) {
  const auto [entry, is_new] = successors_.try_emplace(id);
  if (is_new) {
    entry->second = forward_.words().sorted(forward_.of(id));
    spend(entry->second.size());
  }
  return entry->second;
}

// Unlike in a breadth-first search, a word may be reached again at each rung. Effort is counted in
// tries of the depth-first search: a link followed here is a quarter of one, and so are 64 bits.
bool ExactSearch::find_viable(std::size_t rungs, Rarity ceiling) {
  const Lexicon& words = forward_.words();
  viable_.assign(rungs, {});
  std::vector<bool> in_reach(range_.size);
  words_in_reach_ = 0;
  std::vector<State> later;
  std::vector<State> states;
  for (std::size_t rung = rungs; rung-- > 0;) {
    viable_[rung].resize(closed_.size());
    std::vector<bool> seen = closed_;
    const auto reach = [&](State state) {
      if (seen[slot(state)]) return;
      seen[slot(state)] = true;
      if (words.rarity(state.word) > ceiling && state.word != query_.stops[state.leg].id) return;
      if (!query_.fits(rung, state.word, words)) return;
      viable_[rung][slot(state)] = true;
      states.push_back(state);
      words_in_reach_ += in_reach[slot({state.word, 0})] ? 0 : 1;
      in_reach[slot({state.word, 0})] = true;
    };
    states.clear();
    if (rung + 1 == rungs) {
      for (const WordId id : backward_.back().of(query_.to())) {
        reach({id, static_cast<std::uint32_t>(query_.legs() - 1)});
      }
    }
    for (Neighbors& neighbors : backward_) neighbors.restart();
    for (const State next : later) {
      const std::uint32_t leg = next.word == query_.stops[next.leg].id ? next.leg - 1 : next.leg;
      const std::size_t links = backward_[leg].for_each_new(next.word, [&](WordId id) {
        reach({id, leg});
      });
      if (!spend(1 + links / 4)) return false;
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

  const std::vector<WordId> first = forward_.words().sorted(forward_.of(query_.from()));
  // The stack is explicit, since a ladder may have a thousand steps.
  struct Choice {
    std::span<const WordId> untried;
    std::uint32_t leg;
  };
  std::vector<Choice> choices{{first, 0}};
  std::vector<WordId> ladder;
  WordMap<std::uint8_t> used(range_);
  const auto step_back = [&] {
    used[ladder.back()] = 0;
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
    if (used[state.word] != 0 || !viable_[ladder.size()][slot(state)]) continue;
    used[state.word] = 1;
    ladder.push_back(state.word);
    if (ladder.size() < rungs) {
      choices.push_back({successors(state.word), state.leg});
      continue;
    }
    if (!take(ladder)) return;
    step_back();
  }
}

// The ladders come in order, so they form a tree. `open` is the latest, and `children[d]` has the
// finished nodes at rung d under it. Where the next ladder branches off, the rest of `open` can get
// no more children, and becomes nodes. Last rungs, which are most of the tree, are shared.
Dag ExactSearch::gather(int steps, Rarity ceiling) {
  Dag dag;
  std::vector<WordId> open;
  std::vector<std::vector<Dag::Node>> children(static_cast<std::size_t>(std::max(steps, 1)));
  std::unordered_map<WordId, Dag::Node> last_rungs;
  const auto close_from = [&](std::size_t depth) {
    for (; open.size() > depth; open.pop_back()) {
      std::vector<Dag::Node>& below = children[open.size()];
      Dag::Node fresh = 0;  // Node 0 is the goal, so here it can mean "none yet".
      Dag::Node& node = open.size() + 1 == children.size() ? last_rungs[open.back()] : fresh;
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
