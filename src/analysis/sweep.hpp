// A sweep is a multi-source breadth-first search (Then et al., VLDB 2014): many at once.
//
// Each word holds a lane for each source, and a step adds up its neighbours' lanes. Whatever that
// brings to an empty lane has come by a shortest way. A word is worked on only while it is active:
// from when the first source nears it until the last has reached it. Sources that lie close
// together keep that window short. So does a delay for those that lie nearer to everything.
#pragma once

#include "analysis/clusters.hpp"
#include "analysis/counting_sort.hpp"
#include "analysis/lanes.hpp"
#include "base/parallel.hpp"
#include "base/system/processor.hpp"
#include "search/breadth_first.hpp"

namespace wordladder::detail {

// Calls `take(i, sum)` for each of `words`, where `sum` adds up the `lanes` of the neighbours of
// `words[i]`.
template <class Lanes, class Take>
void sum_neighbors(Neighbors& neighbors, std::span<const WordId> words, WordMap<Lanes>& lanes,
                   std::vector<Lanes>& subtotals, Take take) {
  const auto add = [view = lanes.view()](Lanes& sum, WordId word) { sum += view[word]; };
  const auto merge = [](Lanes& sum, const Lanes& more) { sum += more; };
  const auto address = [view = lanes.view()](WordId word) { return &view[word]; };
  neighbors.restart();
  neighbors.fold_each(words, subtotals, add, merge, address, take);
}

template <class Lanes>
class Sweep {
 public:
  explicit Sweep(const Neighbors& neighbors)
      : neighbors_(neighbors), first_arrivals_{neighbors}, reached_(neighbors.range()) {}

  // `sources` are distinct words of one component, at most one for each lane. Each waits for its
  // number of steps in `delays`, if there are any. Both must last as long as the sweep.
  void start(std::span<const WordId> sources, std::span<const std::uint32_t> delays) {
    assert(sources.size() <= Lanes::kSize && std::is_sorted(delays.begin(), delays.end()));
    for (const WordId word : first_arrivals_.reached()) reached_[word] = {};
    sources_ = sources;
    delays_ = delays;
    first_arrivals_.start(kNoWord);
    std::size_t lane = 0;
    do {
      for (; has_set_out(lane, first_arrivals_.depth); ++lane)
        first_arrivals_.depths.add(sources[lane], first_arrivals_.depth);
      if (first_arrivals_.depth == 0) active_.assign(sources.begin(), sources.begin() + lane);
    } while (first_arrivals_.advance());
    not_yet_active_ = first_arrivals_.reached().subspan(active_.size());
    in_use_ = {};
    for (lane = 0; lane < sources.size(); ++lane) in_use_.set(lane);
    steps_ = under_way_ = 0;
  }

  // Takes one more step from every source. Returns false if there was nothing left to reach.
  bool step() {
    for (; has_set_out(under_way_, steps_); ++under_way_)
      reached_[sources_[under_way_]].set(under_way_);
    const auto is_due = [this, step = ++steps_](WordId word) { return first_step(word) == step; };
    const std::size_t due =
        std::partition_point(not_yet_active_.begin(), not_yet_active_.end(), is_due) -
        not_yet_active_.begin();
    activate(std::exchange(not_yet_active_, not_yet_active_.subspan(due)).first(due));
    stepped_.swap(active_);
    active_.resize(stepped_.size());
    if (fresh_.size() < stepped_.size()) fresh_.resize(stepped_.size());  // Never cleared.
    with_best_instructions([&] { exchange(); });
    return !stepped_.empty();
  }

  // No source reaches `word` sooner.
  [[nodiscard]] std::uint32_t first_step(WordId word) const { return first_arrivals_.depths[word]; }
  [[nodiscard]] std::uint32_t last_first_step() const { return first_arrivals_.depth - 1; }

  [[nodiscard]] std::span<const WordId> component() const { return first_arrivals_.reached(); }
  [[nodiscard]] const Lanes& reached(WordId word) const { return reached_[word]; }

  // The words that were active in the last step, and the lanes that each gained.
  [[nodiscard]] std::span<const WordId> stepped() const { return stepped_; }
  [[nodiscard]] std::span<const Lanes> fresh() const { return {fresh_.data(), stepped_.size()}; }

 private:
  [[nodiscard]] bool has_set_out(std::size_t lane, std::uint32_t steps) const {
    return lane < sources_.size() && (delays_.empty() || delays_[lane] <= steps);
  }

  // Words are sorted by degree. The processor can then predict how long each word's loop runs, and
  // fetch the next word's neighbours while it waits for this one's.
  [[gnu::flatten]] void activate(std::span<const WordId> words) {
    constexpr std::size_t kDegrees = 32;
    const auto degree = [&](WordId word) {
      return std::min(neighbors_.degree(word), kDegrees - 1);
    };
    const bool are_few = words.size() < active_.size() / 32;
    if (are_few || active_.size() + words.size() < Neighbors::kFitsTheCache)
      return append_sorted(active_, words, kDegrees, degree);
    // Most neighbours have close numbers. So where the active words overflow the cache, all are
    // sorted afresh, and first by blocks of numbers.
    constexpr std::uint32_t kBlocks = 2048;
    const WordRange range = neighbors_.range();
    const auto shift = std::bit_width(range.size / kBlocks);
    stepped_.swap(active_);
    stepped_.insert(stepped_.end(), words.begin(), words.end());
    active_.clear();
    append_sorted(active_, stepped_, kBlocks * kDegrees, [&](WordId word) {
      return ((word - range.first) >> shift) * kDegrees + degree(word);
    });
  }

  void exchange() {
    const std::span<const WordId> words(stepped_);
    const std::span<Lanes> fresh(fresh_);
    const auto reached = reached_.view();
    // New lanes are held back until every word has read the old, or they would travel two steps.
    sum_neighbors(neighbors_, words, reached_, subtotals_, [=](std::size_t i, Lanes sum) {
      sum.keep_new_to(reached[words[i]]);
      fresh[i] = sum;
    });
    // A word that every source has reached retires. Each is written back, and counted if it stays,
    // which spares a branch.
    constexpr std::size_t kAhead = 32;
    const Lanes in_use = in_use_;
    WordId* const active = active_.data();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (i + kAhead < words.size()) __builtin_prefetch(&reached[words[i + kAhead]]);
      Lanes& own = reached[active[kept] = words[i]];
      own += fresh[i];
      Lanes missing = in_use;
      missing.keep_new_to(own);
      kept += missing.empty() ? 0 : 1;
    }
    active_.resize(kept);
  }

  Neighbors neighbors_;
  std::span<const WordId> sources_;
  std::span<const std::uint32_t> delays_;
  std::uint32_t under_way_ = 0;  // How many sources have set out.
  Bfs first_arrivals_;           // One search from all the sources at once.
  std::span<const WordId> not_yet_active_;
  std::uint32_t steps_ = 0;
  WordMap<Lanes> reached_;
  std::vector<WordId> active_;
  std::vector<WordId> stepped_;
  std::vector<Lanes> fresh_;
  std::vector<Lanes> subtotals_;
  Lanes in_use_;
};

// Shares the batches among threads. `follow` gets a batch's number, its sweep, ready to step, and
// the worker. If there are `delays`, each batch's must rise from 0.
template <class Lanes, class Follow>
void sweep_each(const Neighbors& neighbors, const std::vector<SourceBatch>& batches,
                const Control& control, std::string_view stage, Follow follow,
                const std::vector<std::vector<std::uint32_t>>& delays = {}) {
  std::vector<std::unique_ptr<Sweep<Lanes>>> sweeps(thread_count(control));
  parallel_for(batches.size(), control, stage, [&](std::size_t batch, const Worker& worker) {
    std::unique_ptr<Sweep<Lanes>>& sweep = sweeps[worker.number];
    if (!sweep) sweep = std::make_unique<Sweep<Lanes>>(neighbors);
    sweep->start(batches[batch], delays.empty() ? std::span<const std::uint32_t>() : delays[batch]);
    follow(batch, *sweep, worker);
  });
}

}  // namespace wordladder::detail
