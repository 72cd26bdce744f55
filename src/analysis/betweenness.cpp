// Brandes' algorithm (2001), for eight sources at once. A sweep counts the shortest ladders from
// each source to each word, and its steps are then undone, last first. A word with n ladders has
// the WEIGHT 1/n plus the weights of its neighbours one step farther, and those weights, times n,
// are how much the source depends on it.
#include <cmath>

#include "analysis/centrality.hpp"
#include "analysis/sweep.hpp"
#include "base/rounding.hpp"

namespace wordladder::detail {
namespace {

constexpr std::string_view kWeighing = "weighing words";

using DoubleLanes = CountLanes<double>;

// One thread's share. It adds whole numbers of `1 / scale`, so that how the sources fall to threads
// makes no difference to the sum.
class Dependencies {
 public:
  Dependencies(const Neighbors& neighbors, double scale)
      : neighbors_(neighbors),
        scale_(scale),
        weights_(neighbors.range()),
        sums_(neighbors.range()) {}

  void add(Sweep<DoubleLanes>& sweep, const Control& control) {
    WorkMeter meter(control, kWeighing);
    std::vector<std::size_t> starts;
    words_.clear();
    ladders_.clear();
    while (sweep.step()) {
      starts.push_back(words_.size());
      words_.insert(words_.end(), sweep.stepped().begin(), sweep.stepped().end());
      ladders_.insert(ladders_.end(), sweep.fresh().begin(), sweep.fresh().end());
      meter.add(sweep.fresh().size());
    }
    for (std::size_t end = words_.size(); !starts.empty(); starts.pop_back()) {
      const std::size_t size = std::exchange(end, starts.back()) - starts.back();
      with_best_instructions([&] { undo_step({&words_[end], size}, {&ladders_[end], size}); });
    }
    for (const WordId word : words_) weights_[word] = {};
    if (!std::isfinite(check_))
      throw Error("some pair has more shortest ladders than the limit of 10^308 for centrality.");
  }

  [[nodiscard]] std::int64_t operator[](WordId word) const { return sums_[word]; }

 private:
  // Only farther words may have weights while this runs, so this step's weights wait in `ladders`
  // until the end.
  void undo_step(std::span<const WordId> words, std::span<DoubleLanes> ladders) {
    double check = 0;
    const auto take = [&](std::size_t i, const DoubleLanes& farther) {
      DoubleLanes shares;
      for (std::size_t k = 0; k < kParts; ++k) {
        DoubleLanes::Part& own = ladders[i].parts[k];
        shares.parts[k] = own * farther.parts[k];
        own = own == 0 ? 0 : 1 / own + farther.parts[k];
      }
      // The order of the sum does not depend on the width of a vector.
      const auto two = [&](std::size_t lane) { return shares.get(lane) + shares.get(lane + 4); };
      const double share = (two(0) + two(1)) + (two(2) + two(3));
      check += share;
      if (std::isfinite(share))
        sums_[words[i]] += static_cast<std::int64_t>(std::rint(share * scale_));
    };
    sum_neighbors(neighbors_, words, weights_, subtotals_, take);
    for (std::size_t i = 0; i < words.size(); ++i) weights_[words[i]] += ladders[i];
    check_ += check;
  }

  Neighbors neighbors_;
  double scale_;
  double check_ = 0;  // Not finite once a count has overflowed.
  WordMap<DoubleLanes> weights_;
  WordMap<std::int64_t> sums_;
  // The words of every step, end to end. `ladders_` has what each gained.
  std::vector<WordId> words_;
  std::vector<DoubleLanes> ladders_;
  std::vector<DoubleLanes> subtotals_;
};

}  // namespace

WordMap<double> betweenness(const Components& components, const Control& control) {
  WordMap<double> scores(components.range());
  std::vector<std::vector<WordId>> groups;
  for (std::size_t i = 0; i < components.with_edges() && components[i].size() > 2; ++i)
    groups.emplace_back(components[i].begin(), components[i].end());
  if (groups.empty()) return scores;

  // No sum passes the number of ordered pairs.
  const auto scale =
      static_cast<double>(std::uint64_t{1} << (62 - 2 * std::bit_width(groups[0].size())));
  const Neighbors graph = components.neighbors();
  std::vector<std::unique_ptr<Dependencies>> by_worker(thread_count(control));
  sweep_each<DoubleLanes>(graph, cluster_sources(graph, groups, DoubleLanes::kSize, control),
                          control, kWeighing,
                          [&](std::size_t, Sweep<DoubleLanes>& sweep, const Worker& worker) {
                            std::unique_ptr<Dependencies>& own = by_worker[worker.number];
                            if (!own) own = std::make_unique<Dependencies>(graph, scale);
                            own->add(sweep, worker.control);
                          });
  for (const std::vector<WordId>& group : groups) {
    for (const WordId word : group) {
      std::int64_t ordered = 0;
      for (const auto& sums : by_worker) ordered += sums ? (*sums)[word] : 0;
      // The score is rounded to six places. A huge one is too large to have any.
      const double score = static_cast<double>(ordered) / scale / 2;
      scores[word] = score > 1e12 ? score : static_cast<double>(rounded(score * 1e6)) / 1e6;
    }
  }
  return scores;
}

}  // namespace wordladder::detail
