#include "analysis/sweep.hpp"

#include <numeric>
#include <optional>

#include "processor.hpp"
#include "search/breadth_first.hpp"

namespace wordladder::detail {
namespace {

// Runs `work` as code compiled for wide vectors and a bit-count instruction, where those exist.
WORDLADDER_AVX2 __attribute__((flatten)) void with_avx2(const auto& work) { work(); }
void with_best_instructions(const auto& work) { has_avx2() ? with_avx2(work) : work(); }

}  // namespace

void Sweep::start(std::span<const WordId> sources) {
  assert(sources.size() <= kSources);
  for (const WordId word : woken_) {
    reached_[word] = {};
    awake_[word] = 0;
  }
  woken_.assign(sources.begin(), sources.end());
  active_ = woken_;
  activated_ = woken_.size();
  full_ = {};
  for (std::size_t lane = 0; lane < sources.size(); ++lane) {
    reached_[sources[lane]].set(lane);
    full_.set(lane);
    awake_[sources[lane]] = 1;
  }
  to_wake_.restart();
  for (const WordId source : sources) wake_neighbors_of(source);
}

void Sweep::wake_neighbors_of(WordId word) {
  to_wake_.for_each_new(word, [&](WordId neighbor) {
    if (awake_[neighbor] == 0) awake_[woken_.emplace_back(neighbor)] = 1;
  });
}

inline bool Sweep::is_full(const Bits& bits) const {
  Vector missing{};
  for (std::size_t i = 0; i < bits.parts.size(); ++i) missing |= bits.parts[i] ^ full_.parts[i];
  return (missing[0] | missing[1] | missing[2] | missing[3]) == 0;
}

// A counting sort by degree. The processor can then predict how long each word's loop runs, and
// fetch the next word's neighbours while it waits for this one's.
void Sweep::activate_woken() {
  constexpr std::size_t kDegrees = 32;
  const auto degree = [&](WordId word) { return std::min(to_wake_.degree(word), kDegrees - 1); };
  const std::span<const WordId> woken =
      std::span(woken_).subspan(std::exchange(activated_, woken_.size()));
  std::array<std::size_t, kDegrees + 1> starts{active_.size()};
  for (const WordId word : woken) ++starts[degree(word) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  active_.resize(starts.back());
  for (const WordId word : woken) active_[starts[degree(word)]++] = word;
}

bool Sweep::step() {
  const std::size_t active_before = active_.size();
  activate_woken();
  fresh_size_ = active_.size();
  if (fresh_.size() < fresh_size_) fresh_.resize(fresh_size_);  // Never shrunk, so never cleared.
  with_best_instructions([&] { exchange_bits(active_before); });
  return fresh_size_ > 0;
}

inline void Sweep::exchange_bits(std::size_t active_before) {
  const std::span active(active_);
  const std::span fresh(fresh_);

  // New bits are held back until every word has read the old ones, or they would travel two steps.
  const auto add = [this](Bits& sum, WordId word) { sum |= reached_[word]; };
  const auto merge = [](Bits& sum, const Bits& more) { sum |= more; };
  to_gather_.restart();
  for (std::size_t i = 0; i < active.size(); ++i) {
    constexpr std::size_t kAhead = 12;
    if (i + kAhead < active.size()) to_gather_.prefetch(active[i + kAhead]);
    const Bits near = to_gather_.fold(active[i], Bits(), subtotals_, add, merge);
    const Bits& own = reached_[active[i]];
    for (std::size_t k = 0; k < own.parts.size(); ++k)
      fresh[i].parts[k] = near.parts[k] & ~own.parts[k];
  }
  // A word gets its first bit in the step that it becomes active, so its neighbours are due next.
  for (std::size_t i = active_before; i < active.size(); ++i) wake_neighbors_of(active[i]);

  // A word that every source has reached retires. Each is written back, and counted if it stays,
  // which spares a branch.
  std::size_t kept = 0;
  for (std::size_t i = 0; i < active.size(); ++i) {
    const WordId word = active[kept] = active[i];
    reached_[word] |= fresh[i];
    kept += is_full(reached_[word]) ? 0 : 1;
  }
  active_.resize(kept);
}

std::uint64_t Sweep::new_pairs() const {
  std::uint64_t total = 0;
  with_best_instructions([&, fresh = std::span(fresh_).first(fresh_size_)] {
    std::uint64_t sum = 0;
    for (const Bits& bits : fresh) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kSources / 64; ++i)
        sum += std::popcount(bits.parts[i / 4][i % 4]);
    }
    total = sum;
  });
  return total;
}

Sweep::Bits Sweep::advancing_lanes() const {
  Bits lanes;
  for (std::size_t i = 0; i < fresh_size_; ++i) lanes |= fresh_[i];
  return lanes;
}

// Grows a ball around a source until it holds a batch, then starts another.
std::vector<SourceBatch> cluster_sources(const Neighbors& neighbors, std::vector<WordId> sources) {
  if (sources.size() <= Sweep::kSources) return {std::move(sources)};
  WordMap<std::uint8_t> waiting(neighbors.range());
  for (const WordId source : sources) waiting[source] = 1;
  Bfs ball{neighbors};
  std::vector<SourceBatch> batches;
  for (auto seed = sources.rbegin(); seed != sources.rend(); ++seed) {
    if (waiting[*seed] == 0) continue;
    SourceBatch& batch = batches.emplace_back();
    ball.start(*seed);
    do {
      for (const WordId word : ball.frontier()) {
        if (batch.size() < Sweep::kSources && std::exchange(waiting[word], 0) != 0)
          batch.push_back(word);
      }
    } while (batch.size() < Sweep::kSources && ball.advance());
  }
  return batches;
}

void sweep_each(const Neighbors& neighbors, const std::vector<SourceBatch>& batches,
                const Control& control, std::string_view stage,
                const std::function<void(std::size_t, Sweep&, const Worker&)>& follow) {
  std::vector<std::optional<Sweep>> sweeps(thread_count(control));
  parallel_for(batches.size(), control, stage, [&](std::size_t batch, const Worker& worker) {
    std::optional<Sweep>& sweep = sweeps[worker.number];
    if (!sweep) sweep.emplace(neighbors);
    sweep->start(batches[batch]);
    follow(batch, *sweep, worker);
  });
}

}  // namespace wordladder::detail
