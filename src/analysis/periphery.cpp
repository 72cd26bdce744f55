// Two words that are a and b steps from a third are at most a + b apart. So a search from a central
// word rules out every word too near it to be in a longest pair, even with the farthest word still
// open. A search from that farthest word settles it, which tightens the bound (Crescenzi et al.,
// 2013). About ten searches settle a natural language; what they leave is swept.
#include "analysis/periphery.hpp"

#include "analysis/dense.hpp"
#include "analysis/distances.hpp"
#include "analysis/sweep.hpp"

namespace wordladder::detail {

// A word is open while it may be in a long pair of which neither end has been searched from.
class Periphery::Bounds {
 public:
  explicit Bounds(WordRange range) : notes_(range) {}

  void start(std::span<const WordId> component) {
    for (const WordId word : component) notes_[word].open = true;
    open_ = component.size();
    rankings_.clear();
  }

  // Takes in a whole search.
  void add(const Bfs& bfs) {
    close(bfs.reached().front());
    std::vector<Entry>& entries = rankings_.emplace_back().entries;
    entries.reserve(open_);
    for (const WordId word : bfs.reached()) {
      Notes& own = notes_[word];
      own.farthest = std::max(own.farthest, bfs.depths[word]);
      if (own.open) entries.push_back({word, bfs.depths[word]});
    }
    notes_[bfs.reached().front()].farthest = UINT32_MAX;  // It is not to be chosen again.
  }

  // Closes the words that cannot be `steps` or more from another open one. Each may close more, and
  // so a whole ring falls to two searches.
  void rule_out(std::uint32_t steps) {
    for (std::size_t before = 0; std::exchange(before, open_) != open_;) {
      for (auto& [entries, nearest] : rankings_) {
        while (entries.size() > nearest && !notes_[entries.back().word].open) entries.pop_back();
        while (entries.size() > nearest && entries[nearest].steps + entries.back().steps < steps)
          close(entries[nearest++].word);
      }
    }
  }

  void close(WordId word) { open_ -= std::size_t{std::exchange(notes_[word].open, false)}; }
  [[nodiscard]] std::size_t open() const { return open_; }
  [[nodiscard]] bool is_open(WordId word) const { return notes_[word].open; }

  // The word whose greatest distance from the searches so far is least.
  [[nodiscard]] WordId central(std::span<const WordId> component, Neighbors& neighbors) const {
    return *std::min_element(component.begin(), component.end(), [&](WordId a, WordId b) {
      if (notes_[a].farthest != notes_[b].farthest) return notes_[a].farthest < notes_[b].farthest;
      return neighbors.degree(a) > neighbors.degree(b);
    });
  }

  // Among the searches so far, takes the one whose farthest open word is nearest, and returns that
  // word. Closing it tightens the best bound. Call `rule_out` first.
  [[nodiscard]] WordId remote() const {
    const auto tighter = [](const Ranking& a, const Ranking& b) {
      return a.entries.back().steps < b.entries.back().steps;
    };
    return std::min_element(rankings_.begin(), rankings_.end(), tighter)->entries.back().word;
  }

 private:
  struct Notes {
    std::uint32_t farthest = 0;
    bool open = false;
  };
  struct Entry {
    WordId word;
    std::uint32_t steps;
  };
  // The words that were open at one search, nearest first. Those before `nearest` are closed.
  struct Ranking {
    std::vector<Entry> entries;
    std::size_t nearest = 0;
  };

  WordMap<Notes> notes_;
  std::size_t open_ = 0;
  std::vector<Ranking> rankings_;
};

Periphery::Periphery(const Components& components, const Control& control)
    : neighbors_(components.neighbors()) {
  Bfs bfs{neighbors_, {control, kMeasuring}};
  Bounds bounds(components.range());
  for (std::size_t number = 0; number < components.with_edges(); ++number) {
    const std::span<const WordId> component = components[number];
    if (component.size() <= diameter_) break;
    const auto radixes = radixes_if_complete(neighbors_, component);
    if (radixes.empty()) {
      narrow(component, bounds, bfs);
    } else {
      record(component, radixes.size() - std::count(radixes.begin(), radixes.end(), 1));
    }
  }
}

void Periphery::record(std::span<const WordId> words, std::uint32_t eccentricity) {
  if (eccentricity > diameter_) ends_.clear();
  if (eccentricity >= diameter_) ends_.insert(ends_.end(), words.begin(), words.end());
  diameter_ = std::max(diameter_, eccentricity);
}

void Periphery::narrow(std::span<const WordId> component, Bounds& bounds, Bfs& bfs) {
  constexpr std::size_t kRoundsPerReview = 6;
  constexpr std::size_t kLongestWindow = 32;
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
    record(reached.first(1), eccentricity);
    record({std::partition_point(reached.begin(), reached.end(), is_nearer), reached.end()},
           eccentricity);
    bounds.add(bfs);
    bounds.rule_out(diameter_);
    if (round % kRoundsPerReview != 0) continue;
    // A sweep settles a word for each lane, at the price of about one search for each step.
    const std::size_t price = std::min<std::size_t>(eccentricity, kLongestWindow);
    const std::size_t closed = std::exchange(open_before, bounds.open()) - bounds.open();
    if (closed * price < kRoundsPerReview * std::min(bounds.open(), BitLanes::kSize)) break;
  }
  if (bounds.open() < 2) return;

  const std::vector<std::uint32_t> reach = bound_by_letters(neighbors_, component, bfs.meter);
  const auto rule_out = [&](std::uint32_t steps) {
    for (std::size_t i = 0; i < reach.size(); ++i) {
      if (reach[i] < steps) bounds.close(component[i]);
    }
    bounds.rule_out(steps);
  };
  const auto is_open = [&](WordId word) { return bounds.is_open(word); };
  Undecided& left = undecided_.emplace_back(Undecided{diameter_});
  rule_out(diameter_);
  std::copy_if(component.begin(), component.end(), std::back_inserter(left.tied), is_open);
  rule_out(diameter_ + 1);
  std::copy_if(left.tied.begin(), left.tied.end(), std::back_inserter(left.longer), is_open);
  std::erase_if(left.tied, is_open);
}

void Periphery::sweep(std::vector<WordId> Undecided::*which, const Control& control) {
  std::vector<std::vector<WordId>> groups;
  for (Undecided& left : undecided_) groups.push_back(std::exchange(left.*which, {}));
  const auto batches = cluster_sources(neighbors_, groups, BitLanes::kSize, control);
  std::vector<std::pair<std::uint32_t, BitLanes>> last_steps(batches.size());
  const auto follow = [&](std::size_t batch, Sweep<BitLanes>& search, const Worker& worker) {
    WorkMeter meter(worker.control, kMeasuring);
    for (std::uint32_t steps = 1; search.step(); ++steps) {
      BitLanes advancing;
      for (const BitLanes& lanes : steps < diameter_ ? search.fresh().first(0) : search.fresh())
        advancing += lanes;
      if (!advancing.empty()) last_steps[batch] = {steps, advancing};
      meter.add(search.fresh().size());
    }
  };
  sweep_each<BitLanes>(neighbors_, batches, control, kMeasuring, follow);
  for (std::size_t batch = 0; batch < batches.size(); ++batch) {
    const auto& [steps, lanes] = last_steps[batch];
    for (std::size_t lane = 0; lane < batches[batch].size(); ++lane) {
      if (lanes[lane] != 0) record({&batches[batch][lane], 1}, steps);
    }
  }
}

std::uint32_t Periphery::diameter(const Control& control) {
  sweep(&Undecided::longer, control);
  std::erase_if(undecided_, [&](const Undecided& left) { return left.diameter < diameter_; });
  return diameter_;
}

// Where bounds settle little, it is often because nearly every word is an end. So the undecided
// words are simply tried, and are swept only if they keep failing.
void Periphery::for_each_pair(const Control& control,
                              const std::function<bool(WordId, WordId)>& visit) {
  constexpr int kFreeMisses = 2;
  diameter(control);
  const Lexicon& words = neighbors_.words();
  std::vector<WordId> candidates = ends_;
  for (const Undecided& left : undecided_)
    candidates.insert(candidates.end(), left.tied.begin(), left.tied.end());
  std::sort(candidates.begin(), candidates.end());
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  Bfs bfs{neighbors_, {control, "listing pairs"}};
  int misses = 0;
  for (const WordId from : words.sorted(candidates)) {
    if (misses == kFreeMisses && !std::binary_search(ends_.begin(), ends_.end(), from)) continue;
    for (bfs.start(from); bfs.depth < diameter_;) bfs.advance();
    for (const WordId to : words.sorted(bfs.frontier())) {
      if (words.precedes(from, to) && !visit(from, to)) return;
    }
    if (!bfs.frontier().empty() || ++misses < kFreeMisses) continue;
    sweep(&Undecided::tied, control);
    std::sort(ends_.begin(), ends_.end());
  }
}

}  // namespace wordladder::detail
