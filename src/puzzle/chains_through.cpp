// Makes chains that hold given words, such as a week's spellings.
//
// Each chain is the one that holds most of the words still unused, and then is most pleasant. A
// word counts for more between the ends, where the pupil has to write it.
#include <climits>

#include "puzzle/chains.hpp"
#include "puzzle/ladder_beam.hpp"

namespace wordladder::detail {
namespace {

class ChainMaker {
 public:
  ChainMaker(FairWords& fair, std::set<WordId> words)
      : fair_(fair),
        letters_(fair.words().table_of(*words.begin()).letters),
        beam_(fair, letters_, [&fair](WordId id) { return fair.is_fair(id); }),
        unused_(std::move(words)) {}

  // Empty if no ladder holds an unused word.
  std::vector<WordId> next() {
    constexpr Range kUsualRange(2, 7);
    constexpr int kEnoughSteps = 4;
    constexpr int kCostOfMissingStep = 400;
    const PuzzleRequest& request = fair_.request();
    const Range allowed = request.steps.value_or(kUsualRange);
    if (unused_.empty()) return {};
    std::vector<LadderBeam::Tip> tips;
    for (const WordId id : near_unused(allowed.most)) {
      const auto letters = static_cast<int>(fair_.words().table_of(id).letters);
      if (fair_.can_end(id) && request.letters.value_or(letters).holds(letters))
        tips.push_back({id, cost_of(id) + cost_as_end(id)});
    }
    beam_.start(tips);

    Effort effort(request.effort, {request.control, "setting puzzles"});
    std::vector<WordId> best;
    int least = INT_MAX;
    for (int steps = 1; steps <= allowed.most; ++steps) {
      if (!beam_.advance([&](WordId id) { return cost_of(id); }, effort)) break;
      if (steps < allowed.least) continue;
      for (const LadderBeam::Tip& tip : beam_.tips()) {
        const int cost = tip.cost + cost_as_end(tip.word) +
                         kCostOfMissingStep * std::max(0, kEnoughSteps - steps);
        if (cost >= least || !fair_.can_end(tip.word)) continue;
        std::vector<WordId> ladder = beam_.ladder_to(tip);
        if (unused_in(ladder) == 0 || ends_.contains(ends_of(ladder.front(), ladder.back())))
          continue;
        least = cost;
        best = std::move(ladder);
      }
    }
    cut_short_ |= effort.spent();
    if (best.empty()) return best;
    ends_.insert(ends_of(best.front(), best.back()));
    for (const WordId id : best) {
      unused_.erase(id);
      used_.insert(id);
    }
    return best;
  }

  [[nodiscard]] std::size_t unused() const { return unused_.size(); }
  [[nodiscard]] bool cut_short() const { return cut_short_; }

 private:
  static constexpr int kWorthOfAWord = 1200;
  static constexpr int kCostOfAStep = 150;

  // The fair words from which an unused one lies within `steps`, ascending.
  std::vector<WordId> near_unused(int steps) {
    const Moves backward = reversed(fair_.request().moves);
    Bfs bfs{{graph_of(fair_.dictionary()), backward, letters_}};
    bfs.start(kNoWord);
    for (const WordId id : unused_) bfs.depths.add(id, 0);
    const WordFilter usable = [&](WordId id) { return fair_.is_fair(id); };
    while (steps-- > 0 && bfs.advance(bfs.frontier(), usable)) continue;
    std::vector<WordId> words(bfs.reached().begin(), bfs.reached().end());
    std::sort(words.begin(), words.end());
    return words;
  }

  [[nodiscard]] int cost_of(WordId id) const {
    constexpr std::uint64_t kMostChance = 30;  // Chance lets another seed give other chains.
    if (unused_.contains(id)) return kCostOfAStep - kWorthOfAWord;
    const auto chance = static_cast<int>(Random(fair_.request().seed + id).below(kMostChance));
    return kCostOfAStep + cost_of_rung(id, fair_, used_.count(id)) + chance;
  }

  [[nodiscard]] int cost_as_end(WordId id) const {
    return unused_.contains(id) ? kWorthOfAWord / 5 : 0;
  }

  [[nodiscard]] std::ptrdiff_t unused_in(const std::vector<WordId>& ladder) const {
    return std::count_if(ladder.begin(), ladder.end(),
                         [&](WordId id) { return unused_.contains(id); });
  }

  FairWords& fair_;
  std::size_t letters_;
  LadderBeam beam_;
  std::set<WordId> unused_;
  std::multiset<WordId> used_;
  std::set<Ends> ends_;
  bool cut_short_ = false;
};

}  // namespace

ChainsThrough chains_through(std::set<WordId> wanted, std::size_t most, FairWords& fair) {
  ChainMaker maker(fair, std::move(wanted));
  ChainsThrough made;
  while (made.chains.size() < most) {
    const std::size_t before = maker.unused();
    std::vector<WordId> chain = maker.next();
    if (chain.empty()) break;
    made.chains.push_back({std::move(chain), before - maker.unused()});
  }
  made.cut_short = maker.cut_short() && maker.unused() > 0;
  return made;
}

}  // namespace wordladder::detail
