// A word's eccentricity is its distance to the farthest word. One search from a word with
// eccentricity e shows that a word d steps away has one between max(d, e - d) and e + d (Takes and
// Kosters, 2011). A few searches rule nearly every word out of the periphery; the rest are swept.
#include "analysis/distances.hpp"

#include "analysis/sweep.hpp"

namespace wordladder::detail {
namespace {

constexpr std::string_view kMeasuring = "measuring distances";

// Sweeps from every word of `groups`, each of which lies within one component.
template <class OnStep>
void sweep_groups(const Neighbors& neighbors, const std::vector<std::vector<WordId>>& groups,
                  const Control& control, OnStep on_step) {
  std::vector<SourceBatch> batches;
  for (const std::vector<WordId>& group : groups) {
    for (SourceBatch& batch : cluster_sources(neighbors, group))
      batches.push_back(std::move(batch));
  }
  sweep_each(neighbors, batches, control, kMeasuring,
             [&](std::size_t batch, Sweep& sweep, const Worker& worker) {
               for (std::uint32_t steps = 1; sweep.step(); ++steps) {
                 on_step(worker.number, batches[batch], steps, sweep);
                 if (batches[batch].size() == Sweep::kSources)
                   report_progress(worker.control, kMeasuring, 0);
               }
             });
}

void add_at(std::vector<std::uint64_t>& counts, std::size_t steps, std::uint64_t count) {
  if (count == 0) return;
  if (steps >= counts.size()) counts.resize(steps + 1);
  counts[steps] += count;
}

}  // namespace

PeripherySearch::PeripherySearch(const Components& components, const Control& control)
    : neighbors_(components.neighbors()),
      lower_(components.range()),
      upper_(components.range(), UINT32_MAX) {
  Bfs bfs{neighbors_, {control, kMeasuring}};
  for (std::size_t number = 0; number < components.size(); ++number) {
    const std::span<const WordId> component = components[number];
    if (component.size() <= periphery_.diameter) break;
    const auto radixes = components.radixes_if_complete(number);
    if (radixes.empty()) {
      bound_eccentricities(component, bfs);
      continue;
    }
    const auto varying =
        std::count_if(radixes.begin(), radixes.end(), [](auto r) { return r > 1; });
    for (const WordId word : component) record(word, static_cast<std::uint32_t>(varying));
  }
}

void PeripherySearch::record(WordId word, std::uint32_t eccentricity) {
  if (eccentricity > periphery_.diameter) periphery_ = {eccentricity, {}};
  if (eccentricity == periphery_.diameter) periphery_.words.push_back(word);
}

void PeripherySearch::bound_eccentricities(std::span<const WordId> component, Bfs& bfs) {
  // A sweep settles 512 words for the price of a few dozen searches.
  constexpr std::size_t kFreeRounds = 32;
  constexpr std::size_t kFairYield = 16;
  std::vector<WordId> open(component.begin(), component.end());
  std::size_t open_before = open.size();
  for (std::size_t round = 0; !open.empty(); ++round) {
    if (round % kFreeRounds == kFreeRounds - 1) {
      if (open_before - open.size() < kFreeRounds * kFairYield) break;
      open_before = open.size();
    }
    // Central words give tight upper bounds, and remote ones a high diameter to beat.
    const auto more_central = [&](WordId a, WordId b) {
      const auto rank = [&](WordId word) {
        return std::pair(lower_[word] == upper_[word], lower_[word]);
      };
      return rank(a) != rank(b) ? rank(a) < rank(b) : neighbors_.degree(a) > neighbors_.degree(b);
    };
    const auto more_remote = [&](WordId a, WordId b) { return upper_[a] > upper_[b]; };
    const WordId source = round % 2 == 0
                              ? *std::min_element(component.begin(), component.end(), more_central)
                              : *std::min_element(open.begin(), open.end(), more_remote);
    const std::span<const WordId> reached = bfs.run(source);
    const std::uint32_t eccentricity = bfs.depths[reached.back()];
    for (const WordId word : reached) {
      const std::uint32_t steps = bfs.depths[word];
      lower_[word] = std::max({lower_[word], steps, eccentricity - steps});
      upper_[word] = std::min(upper_[word], eccentricity + steps);
    }
    if (eccentricity > periphery_.diameter) periphery_ = {eccentricity, {}};
    std::erase_if(open, [&](WordId word) {
      if (lower_[word] == upper_[word]) record(word, lower_[word]);
      return lower_[word] == upper_[word] || upper_[word] < periphery_.diameter;
    });
  }
  if (!open.empty()) undecided_.push_back(std::move(open));
}

Periphery PeripherySearch::finish(const Control& control) && {
  for (std::vector<WordId>& group : undecided_) {
    std::erase_if(group, [&](WordId word) { return upper_[word] < periphery_.diameter; });
  }
  sweep_groups(
      neighbors_, undecided_, control,
      [&](unsigned, std::span<const WordId> sources, std::uint32_t steps, const Sweep& sweep) {
        const Sweep::Bits lanes = sweep.advancing_lanes();
        for (std::size_t lane = 0; lane < sources.size(); ++lane) {
          if (lanes.has(lane)) lower_[sources[lane]] = steps;
        }
      });
  for (const std::vector<WordId>& group : undecided_) {
    for (const WordId word : group) record(word, lower_[word]);
  }
  return std::move(periphery_);
}

std::vector<std::uint64_t> count_distances(const Components& components, const Control& control) {
  std::vector<std::uint64_t> ordered;
  std::vector<std::vector<WordId>> groups;
  for (std::size_t number = 0; number < components.size(); ++number) {
    const std::span<const WordId> component = components[number];
    if (component.size() == 1) break;
    const auto radixes = components.radixes_if_complete(number);
    if (radixes.empty()) groups.emplace_back(component.begin(), component.end());
    // In a complete component, every word has the same number of others at each distance k: the
    // coefficient of x^k in the product of (1 + (radix - 1) x) over the positions.
    std::vector<std::uint64_t> others(radixes.size() + 1);
    others[0] = 1;
    for (const std::uint64_t radix : radixes) {
      for (std::size_t k = radixes.size(); k > 0; --k) others[k] += others[k - 1] * (radix - 1);
    }
    for (std::size_t k = 1; k < others.size(); ++k)
      add_at(ordered, k, others[k] * component.size());
  }
  std::vector<std::vector<std::uint64_t>> by_worker(thread_count(control));
  sweep_groups(components.neighbors(), groups, control,
               [&](unsigned worker, std::span<const WordId>, std::uint32_t steps,
                   const Sweep& sweep) { add_at(by_worker[worker], steps, sweep.new_pairs()); });
  for (const auto& counts : by_worker) {
    for (std::size_t steps = 0; steps < counts.size(); ++steps)
      add_at(ordered, steps, counts[steps]);
  }
  for (std::uint64_t& count : ordered) count /= 2;
  return ordered;
}

}  // namespace wordladder::detail
