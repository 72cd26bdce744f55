// A word's eccentricity is its distance to the farthest word. One search from a word with
// eccentricity e shows that a word d steps away has one between max(d, e - d) and e + d (Takes and
// Kosters, 2011). A few searches rule nearly every word out of the rim; the rest are swept.
#include "analysis/distances.hpp"

#include <algorithm>
#include <optional>

#include "analysis/sweep.hpp"
#include "parallel.hpp"
#include "pulse.hpp"

namespace wordladder::detail {
namespace {

constexpr std::string_view kMeasuring = "measuring distances";

// Sweeps from every word of `groups`, each of which lies within one component.
template <class OnStep>
void sweep_groups(const BuiltGraph& graph, std::vector<std::vector<Node>>& groups,
                  const Control& control, OnStep on_step) {
  std::vector<std::span<const Node>> batches;
  for (std::vector<Node>& group : groups) {
    cluster_sources(graph, group);
    for (std::size_t at = 0; at < group.size(); at += Sweep::kSources) {
      batches.emplace_back(&group[at], std::min(Sweep::kSources, group.size() - at));
    }
  }
  std::vector<std::optional<Sweep>> sweeps(thread_count(control));
  parallel_for(batches.size(), control, kMeasuring, [&](std::size_t task, const Worker& worker) {
    std::optional<Sweep>& sweep = sweeps[worker.number];
    if (!sweep) sweep.emplace(graph);
    sweep->start(batches[task]);
    for (std::uint32_t steps = 1; sweep->step(); ++steps) {
      on_step(worker.number, batches[task], steps, *sweep);
      if (batches[task].size() == Sweep::kSources) report_progress(worker.control, kMeasuring, 0);
    }
  });
}

void add_at(std::vector<std::uint64_t>& counts, std::size_t steps, std::uint64_t count) {
  if (count == 0) return;
  if (steps >= counts.size()) counts.resize(steps + 1);
  counts[steps] += count;
}

}  // namespace

RimSearch::RimSearch(const Survey& survey, const Control& control)
    : survey_(survey),
      lower_(survey.graph.words()),
      upper_(survey.graph.words(), std::numeric_limits<std::uint32_t>::max()) {
  Flood flood(survey.graph);
  for (std::size_t number = 0; number < survey.components.size(); ++number) {
    const std::span<const Node> component = survey.components[number];
    if (component.size() <= rim_.steps) break;
    const auto radixes = survey.radixes(component);
    if (radixes.empty()) {
      bound_component(component, flood, control);
      continue;
    }
    const auto varying =
        std::count_if(radixes.begin(), radixes.end(), [](auto r) { return r > 1; });
    for (const Node word : component) record(word, static_cast<std::uint32_t>(varying));
  }
}

void RimSearch::record(Node word, std::uint32_t eccentricity) {
  if (eccentricity > rim_.steps) rim_ = {eccentricity, {}};
  if (eccentricity == rim_.steps) rim_.words.push_back(word);
}

void RimSearch::bound_component(std::span<const Node> component, Flood& flood,
                                const Control& control) {
  // A sweep settles 512 words for the price of a few dozen searches.
  constexpr std::size_t kFreeRounds = 32;
  constexpr std::size_t kFairYield = 16;
  std::vector<Node> open(component.begin(), component.end());
  const auto links = [&](Node word) { return survey_.graph.raw_links(word).size(); };
  std::size_t open_before = open.size();
  for (std::size_t round = 0; !open.empty(); ++round) {
    if (round % kFreeRounds == kFreeRounds - 1) {
      if (open_before - open.size() < kFreeRounds * kFairYield) break;
      open_before = open.size();
    }
    // Central words give tight upper bounds, and remote ones a high diameter to beat.
    const auto more_central = [&](Node a, Node b) {
      const auto rank = [&](Node word) {
        return std::pair(lower_[word] == upper_[word], lower_[word]);
      };
      return rank(a) != rank(b) ? rank(a) < rank(b) : links(a) > links(b);
    };
    const auto more_remote = [&](Node a, Node b) { return upper_[a] > upper_[b]; };
    const Node source = round % 2 == 0
                            ? *std::min_element(component.begin(), component.end(), more_central)
                            : *std::min_element(open.begin(), open.end(), more_remote);
    const std::span<const Node> reached = flood.from(source);
    const std::uint32_t eccentricity = flood.steps(reached.back());
    for (const Node word : reached) {
      const std::uint32_t steps = flood.steps(word);
      lower_[word] = std::max({lower_[word], steps, eccentricity - steps});
      upper_[word] = std::min(upper_[word], eccentricity + steps);
    }
    if (eccentricity > rim_.steps) rim_ = {eccentricity, {}};
    std::erase_if(open, [&](Node word) {
      if (lower_[word] == upper_[word]) record(word, lower_[word]);
      return lower_[word] == upper_[word] || upper_[word] < rim_.steps;
    });
    if (component.size() > Sweep::kSources) report_progress(control, kMeasuring, 0);
  }
  if (!open.empty()) undecided_.push_back(std::move(open));
}

Rim RimSearch::finish(const Control& control) && {
  for (std::vector<Node>& group : undecided_) {
    std::erase_if(group, [&](Node word) { return upper_[word] < rim_.steps; });
  }
  sweep_groups(
      survey_.graph, undecided_, control,
      [&](unsigned, std::span<const Node> sources, std::uint32_t steps, const Sweep& sweep) {
        const Sweep::Bits lanes = sweep.advancing_lanes();
        for (std::size_t lane = 0; lane < sources.size(); ++lane) {
          if (lanes.has(lane)) lower_[sources[lane]] = steps;
        }
      });
  for (const std::vector<Node>& group : undecided_) {
    for (const Node word : group) record(word, lower_[word]);
  }
  std::sort(rim_.words.begin(), rim_.words.end());
  return std::move(rim_);
}

std::vector<std::uint64_t> count_distances(const Survey& survey, const Control& control) {
  std::vector<std::uint64_t> ordered;
  std::vector<std::vector<Node>> groups;
  for (std::size_t number = 0; number < survey.components.size(); ++number) {
    const std::span<const Node> component = survey.components[number];
    if (component.size() == 1) break;
    const auto radixes = survey.radixes(component);
    if (radixes.empty()) groups.emplace_back(component.begin(), component.end());
    // In a complete component, every word has the same number of others at each distance.
    std::vector<std::uint64_t> others(radixes.size() + 1);
    others[0] = 1;
    for (const std::uint64_t radix : radixes) {
      for (std::size_t k = radixes.size(); k > 0; --k) others[k] += others[k - 1] * (radix - 1);
    }
    for (std::size_t k = 1; k < others.size(); ++k)
      add_at(ordered, k, others[k] * component.size());
  }
  std::vector<std::vector<std::uint64_t>> by_worker(thread_count(control));
  sweep_groups(survey.graph, groups, control,
               [&](unsigned worker, std::span<const Node>, std::uint32_t steps,
                   const Sweep& sweep) { add_at(by_worker[worker], steps, sweep.new_pairs()); });
  for (const auto& counts : by_worker) {
    for (std::size_t steps = 0; steps < counts.size(); ++steps)
      add_at(ordered, steps, counts[steps]);
  }
  for (std::uint64_t& count : ordered) count /= 2;
  return ordered;
}

}  // namespace wordladder::detail
