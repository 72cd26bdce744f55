// Makes a chain of a given length between two given ends.
#include "puzzle/chains.hpp"
#include "puzzle/ladder_beam.hpp"

namespace wordladder::detail {
namespace {

// The words between the ends. `to_goal` has the distance of each word that may be one.
std::vector<WordId> pleasant_rungs(const Term& start, const Labels& to_goal, int steps,
                                   Pipeline& pipeline) {
  constexpr int kNoClueCost = 10'000;
  FairWords& fair = pipeline.fair();
  std::vector<WordId> first_words =
      Neighbors(graph_of(fair.dictionary()), fair.request().moves, start.letters()).of(start);
  std::sort(first_words.begin(), first_words.end());
  int steps_left = steps - 1;
  const auto cost_of = [&](WordId id) -> std::optional<int> {
    const std::uint32_t distance = to_goal[id];
    if (distance == 0 || distance > static_cast<std::uint32_t>(steps_left)) return std::nullopt;
    const bool is_by_start = std::binary_search(first_words.begin(), first_words.end(), id);
    const int shortcuts = (distance == 1 && steps_left > 1 ? 1 : 0) + (is_by_start ? 1 : 0);
    return cost_of_rung(id, fair, pipeline.acceptance().uses(id)) + shortcuts * kShortcutCost +
           (fair.is_fair(id) ? 0 : kNoClueCost);
  };
  std::vector<LadderBeam::Tip> tips;
  for (const WordId id : first_words) {
    if (const auto cost = cost_of(id)) tips.push_back({id, *cost});
  }
  LadderBeam beam(fair, start.letters(), [&](WordId id) { return to_goal.has(id); });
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

Chain chain_between(const std::string& from, const std::string& to, Range steps,
                    Pipeline& pipeline) {
  FairWords& fair = pipeline.fair();
  const PuzzleRequest& request = fair.request();
  const Lexicon& words = fair.words();
  const Term start = words.term(from);
  const Term goal = words.term(to);

  Bfs to_goal{{graph_of(fair.dictionary()), reversed(request.moves), goal.letters()},
              {request.control, "setting puzzles"}};
  const WordFilter usable = [&](WordId id) {
    return id != start.id && fair.strangeness(id) < kBeyondEveryday;
  };
  for (to_goal.start(goal); to_goal.advance(to_goal.frontier(), usable);) continue;

  Chain chain{words.texts(pleasant_rungs(start, to_goal.depths, steps.least, pipeline))};
  if (!chain.words.empty()) {
    chain.words.insert(chain.words.begin(), words.text(start));
    chain.words.push_back(words.text(goal));
    return chain;
  }
  // The beam can miss a ladder, and the exact search cannot.
  Rules rules{.moves = request.moves, .steps = steps.least, .effort = request.effort};
  if (steps.most > steps.least) rules.most_steps = steps.most;
  const WordRange range = to_goal.neighbors.range();
  for (WordId id = range.first; id < range.end(); ++id) {
    if (id != start.id && !to_goal.depths.has(id)) rules.avoid.push_back(words.text(id));
  }
  chain.cut_short = !Solver(fair.dictionary(), request.control)
                         .for_each(from, to, rules, [&](const Ladder& ladder) {
                           chain.words = ladder;
                           return false;
                         });
  return chain;
}

}  // namespace wordladder::detail
