// About ten searches settle a natural language. What they leave is swept.
#include "analysis/periphery.hpp"

#include "analysis/bounds.hpp"
#include "analysis/dense.hpp"
#include "analysis/distances.hpp"
#include "analysis/lanes.hpp"

namespace wordladder::detail {

Periphery::Periphery(const Components& components, const Control& control)
    : neighbors_(components.neighbors()) {
  Bfs bfs{neighbors_, {control, kMeasuring}};
  Bounds bounds(components.range());
  for (std::size_t number = 0; number < components.with_edges(); ++number) {
    const std::span<const WordId> component = components[number];
    if (component.size() <= ends_.steps) break;
    const auto radixes = radixes_if_complete(neighbors_, component);
    if (radixes.empty()) {
      narrow(component, bounds, bfs);
    } else {
      ends_.record(component, radixes.size() - std::count(radixes.begin(), radixes.end(), 1));
    }
  }
}

void Periphery::narrow(std::span<const WordId> component, Bounds& bounds, Bfs& bfs) {
  constexpr std::size_t kRoundsPerReview = 6;
  constexpr std::size_t kLongestWindow = 32;
  constexpr std::size_t kWorthSweeping = 1 << 18;
  bounds.start(component);
  std::size_t open_before = bounds.open();
  for (std::size_t round = 1; bounds.open() > 1; ++round) {
    // A component's last word is far out, and so is the last word from there. A centre lies
    // between.
    WordId source = round == 1 ? component.back() : bfs.reached().back();
    if (round > 2)
      source = round % 3 == 0 ? bounds.central(component, neighbors_) : bounds.remote();
    const std::span<const WordId> reached = bfs.run(source);
    const std::uint32_t eccentricity = bfs.depths[reached.back()];
    const auto is_nearer = [&](WordId word) { return bfs.depths[word] < eccentricity; };
    ends_.record(reached.first(1), eccentricity);
    ends_.record({std::partition_point(reached.begin(), reached.end(), is_nearer), reached.end()},
                 eccentricity);
    bounds.add(bfs);
    bounds.rule_out(ends_.steps);
    if (round % kRoundsPerReview != 0) continue;
    // A sweep settles a word for each lane, at the price of about one search for each step.
    const std::size_t price = std::min<std::size_t>(eccentricity, kLongestWindow);
    const std::size_t closed = std::exchange(open_before, bounds.open()) - bounds.open();
    if (closed * price < kRoundsPerReview * std::min(bounds.open(), BitLanes::kSize)) break;
    // Sweeps rule words out too, and far more of them.
    if (bounds.open() * round > kWorthSweeping) break;
  }
  if (bounds.open() > 1) set_aside(component, bounds, bfs.meter);
}

// Tells the words that may only tie with the longest pair known from those that may pass it.
void Periphery::set_aside(std::span<const WordId> component, Bounds& bounds, WorkMeter& meter) {
  const std::vector<std::uint32_t> reach = bound_by_letters(neighbors_, component, meter);
  std::vector<FarPairs::Notes> notes(component.size());
  for (std::size_t i = 0; i < notes.size(); ++i)
    notes[i].remoteness = bounds.remoteness(component[i]);
  for (const std::uint32_t steps : {ends_.steps, ends_.steps + 1}) {
    for (std::size_t i = 0; i < reach.size(); ++i) {
      if (reach[i] < steps) bounds.close(component[i]);
    }
    bounds.rule_out(steps);
    for (std::size_t i = 0; i < notes.size(); ++i) {
      if (bounds.is_open(component[i]))
        notes[i].bound = steps == ends_.steps ? steps : FarPairs::kUnbounded;
    }
  }
  undecided_.add(component, notes);
}

std::uint32_t Periphery::diameter(const Control& control) {
  undecided_.settle(1, ends_, control);
  return ends_.steps;
}

// Where bounds settle little, it is often because nearly every word is an end. So the undecided
// words are simply tried, and are swept only if they keep failing.
void Periphery::for_each_pair(const Control& control,
                              const std::function<bool(WordId, WordId)>& visit) {
  constexpr int kFreeMisses = 2;
  diameter(control);
  const Lexicon& words = neighbors_.words();
  std::vector<WordId>& known = ends_.words;
  std::vector<WordId> candidates = undecided_.open(ends_);
  candidates.insert(candidates.end(), known.begin(), known.end());
  std::sort(candidates.begin(), candidates.end());
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  Bfs bfs{neighbors_, {control, "listing pairs"}};
  int misses = 0;
  for (const WordId from : words.sorted(candidates)) {
    if (misses == kFreeMisses && !std::binary_search(known.begin(), known.end(), from)) continue;
    for (bfs.start(from); bfs.depth < ends_.steps;) bfs.advance();
    for (const WordId to : words.sorted(bfs.frontier())) {
      if (words.precedes(from, to) && !visit(from, to)) return;
    }
    if (!bfs.frontier().empty() || ++misses < kFreeMisses) continue;
    undecided_.settle(0, ends_, control);
    std::sort(known.begin(), known.end());
  }
}

}  // namespace wordladder::detail
