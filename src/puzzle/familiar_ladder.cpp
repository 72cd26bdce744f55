#include "puzzle/familiar_ladder.hpp"

#include "search/breadth_first.hpp"

namespace wordladder::detail {
namespace {

// The words between the ends. `to_goal` has each fair word's distance.
std::vector<WordId> pleasant_rungs(const std::vector<WordId>& first_words, const Labels& to_goal,
                                   std::size_t letters, int steps, FairWords& fair,
                                   const RecentWords& recent) {
  int steps_left = steps - 1;
  const auto cost_of = [&](WordId id) -> std::optional<int> {
    const std::uint32_t distance = to_goal[id];
    if (distance == 0 || distance > static_cast<std::uint32_t>(steps_left)) return std::nullopt;
    const bool is_by_start = std::binary_search(first_words.begin(), first_words.end(), id);
    const int shortcuts = (distance == 1 && steps_left > 1 ? 1 : 0) + (is_by_start ? 1 : 0);
    return cost_of_rung(id, fair, recent) + shortcuts * kShortcutCost;
  };
  std::vector<LadderBeam::Tip> tips;
  for (const WordId id : first_words) {
    if (const auto cost = cost_of(id)) tips.push_back({id, *cost});
  }
  LadderBeam beam(fair, letters);
  beam.start(tips);
  Effort effort(fair.request().effort, {fair.request().control, "setting puzzles"});
  while (--steps_left > 0) {
    if (!beam.advance(cost_of, effort)) return {};
  }
  const auto best = std::min_element(beam.tips().begin(), beam.tips().end(),
                                     [](auto& a, auto& b) { return a.cost < b.cost; });
  return best == beam.tips().end() ? std::vector<WordId>() : beam.ladder_to(*best);
}

}  // namespace

FamiliarLadder familiar_ladder(const std::string& from, const std::string& to, FairWords& fair,
                               const RecentWords& recent) {
  const PuzzleRequest& request = fair.request();
  const Lexicon& words = fair.words();
  const WordGraph& graph = graph_of(fair.dictionary());
  const Term start = words.term(from);
  const Term goal = words.term(to);

  Bfs to_goal{{graph, reversed(request.moves), goal.letters()},
              {request.control, "setting puzzles"}};
  const WordFilter usable = [&](WordId id) { return id != start.id && fair.is_fair(id); };
  for (to_goal.start(goal); to_goal.advance(to_goal.frontier(), usable);) continue;
  std::vector<WordId> first_words = Neighbors(graph, request.moves, start.letters()).of(start);
  std::sort(first_words.begin(), first_words.end());
  std::uint32_t nearest = is_move(start.spelling, goal.spelling, request.moves) ? 0 : Labels::kNone;
  for (const WordId id : first_words) nearest = std::min(nearest, to_goal.depths[id]);
  if (nearest == Labels::kNone) return {};

  FamiliarLadder found{.fewest_steps = static_cast<int>(nearest) + 1};
  const int steps = request.steps.value_or(found.fewest_steps);
  if (steps < found.fewest_steps) return found;
  const std::vector<WordId> rungs =
      pleasant_rungs(first_words, to_goal.depths, start.letters(), steps, fair, recent);
  if (std::ssize(rungs) + 1 == steps) {
    found.words = words.texts(rungs);
    found.words.insert(found.words.begin(), words.text(start));
    found.words.push_back(words.text(goal));
    return found;
  }
  // The beam can miss a ladder, and the exact search cannot.
  Rules rules{.moves = request.moves, .steps = steps, .effort = request.effort};
  const WordRange range = to_goal.neighbors.range();
  for (WordId id = range.first; id < range.end(); ++id) {
    if (id != start.id && !to_goal.depths.has(id)) rules.avoid.push_back(words.text(id));
  }
  found.cut_short = !Solver(fair.dictionary(), request.control)
                         .for_each(from, to, rules, [&](const Ladder& ladder) {
                           found.words = ladder;
                           return false;
                         });
  return found;
}

}  // namespace wordladder::detail
