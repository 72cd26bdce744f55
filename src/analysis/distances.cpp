#include "analysis/distances.hpp"

#include "analysis/dense.hpp"
#include "analysis/sweep.hpp"

namespace wordladder::detail {
namespace {

void add_at(std::vector<std::uint64_t>& counts, std::size_t steps, std::uint64_t count) {
  if (count == 0) return;
  if (steps >= counts.size()) counts.resize(steps + 1);
  counts[steps] += count;
}

}  // namespace

std::vector<std::uint64_t> count_distances(const Components& components, const Control& control) {
  const Neighbors graph = components.neighbors();
  std::vector<std::uint64_t> ordered;
  std::vector<std::vector<WordId>> groups;
  for (std::size_t number = 0; number < components.with_edges(); ++number) {
    const std::span<const WordId> component = components[number];
    const auto radixes = radixes_if_complete(graph, component);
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
  const auto batches = cluster_sources(graph, groups, BitLanes::kSize, control);
  const auto follow = [&](std::size_t, Sweep<BitLanes>& sweep, const Worker& worker) {
    WorkMeter meter(worker.control, kMeasuring);
    for (std::size_t steps = 1; sweep.step(); ++steps) {
      with_best_instructions([&] {
        std::uint64_t pairs = 0;
        for (const BitLanes& lanes : sweep.fresh()) pairs += lanes.count();
        add_at(by_worker[worker.number], steps, pairs);
      });
      meter.add(sweep.fresh().size());
    }
  };
  sweep_each<BitLanes>(graph, batches, control, kMeasuring, follow);
  for (const auto& counts : by_worker) {
    for (std::size_t steps = 0; steps < counts.size(); ++steps)
      add_at(ordered, steps, counts[steps]);
  }
  for (std::uint64_t& count : ordered) count /= 2;
  return ordered;
}

}  // namespace wordladder::detail
