// This is the method of bounds.hpp, with a sweep in place of each search. A sparse set, such as a
// million random DNA words, has thousands of long tails. Half of a round's sources are the deepest
// of those, so that what stays open is nearer to everything. The others are central words close to
// the open ones, and each rules out all that lie around it. Where that gains little, as when all
// words are alike, the rest are simply all swept.
#include "analysis/far_pairs.hpp"

#include <mutex>

#include "analysis/distances.hpp"
#include "analysis/sweep.hpp"

namespace wordladder::detail {
namespace {

// Of the sources that gained a word in this step, those that set out first have come farthest.
void record_farthest(const Sweep<BitLanes>& sweep, std::uint32_t step, const SourceBatch& sources,
                     const std::vector<std::uint32_t>& delays, FarEnds& far) {
  BitLanes advancing;
  for (const BitLanes& fresh : sweep.fresh()) advancing += fresh;
  BitLanes behind;
  advancing.for_each([&](std::size_t lane) {
    far.record({&sources[lane], 1}, step - delays[lane]);
    if (step - delays[lane] < far.steps) behind.set(lane);
  });
  if (behind.count() == advancing.count()) return;
  for (std::size_t i = 0; i < sweep.fresh().size(); ++i) {
    BitLanes ahead = sweep.fresh()[i];
    ahead.keep_new_to(behind);
    if (!ahead.empty()) far.words.push_back(sweep.stepped()[i]);
  }
}

}  // namespace

void FarPairs::add(std::span<const WordId> component, std::span<const Notes> notes) {
  notes_.cover(neighbors_.range());
  std::vector<WordId>& open = groups_.emplace_back();
  for (std::size_t i = 0; i < component.size(); ++i) {
    notes_[component[i]] = notes[i];
    if (notes[i].bound > 0) open.push_back(component[i]);
  }
  most_remote_first(open);
}

void FarPairs::most_remote_first(std::vector<WordId>& words) const {
  std::stable_sort(words.begin(), words.end(),
                   [&](WordId a, WordId b) { return notes_[a].remoteness > notes_[b].remoteness; });
}

std::vector<WordId> FarPairs::open(const FarEnds& ends) const {
  std::vector<WordId> words;
  for (const std::vector<WordId>& group : groups_) {
    std::copy_if(group.begin(), group.end(), std::back_inserter(words),
                 [&](WordId word) { return notes_[word].bound >= ends.steps; });
  }
  return words;
}

void FarPairs::settle(std::uint32_t margin, FarEnds& ends, const Control& control) {
  const std::size_t most = BitLanes::kSize * thread_count(control);
  std::vector<std::vector<WordId>> unsettled = groups_;
  std::vector<std::size_t> sizes_before(groups_.size());
  const auto count_unsettled = [&] {
    std::size_t count = 0;
    for (std::vector<WordId>& words : unsettled) {
      std::erase_if(words, [&](WordId word) { return notes_[word].bound < ends.steps + margin; });
      count += words.size();
    }
    return count;
  };
  const std::size_t all = count_unsettled();
  const auto share_done = [&] {
    return 1 - static_cast<double>(count_unsettled()) / static_cast<double>(all);
  };
  for (std::size_t round = 0; count_unsettled() > 0; ++round) {
    const double begin = share_done();
    std::vector<std::vector<WordId>> sources;
    for (std::size_t i = 0; i < unsettled.size(); ++i) {
      // Scattered sources are slower to sweep, so they must settle more words than themselves.
      const std::size_t size = unsettled[i].size();
      const bool has_stalled = std::exchange(sizes_before[i], size) - size < 2 * most && round > 1;
      // Where the words that may only tie fit in the same sweeps, they are settled too.
      std::erase_if(groups_[i], [&](WordId word) { return notes_[word].bound < ends.steps; });
      const std::vector<WordId>& words =
          size > 0 && groups_[i].size() <= most ? groups_[i] : unsettled[i];
      sources.push_back(size <= most || has_stalled ? words : some_sources(words, most));
      for (const WordId source : sources.back()) notes_[source].bound = 0;
    }
    auto batches =
        cluster_sources(neighbors_, sources, BitLanes::kSize, part_of(control, begin, begin));
    const Control part = part_of(control, begin, share_done());
    std::vector<Reach> reaches = sweep_from(std::move(batches), !open(ends).empty(), ends, part);
    tighten_around(std::move(reaches), ends.steps, control);
  }
}

std::vector<WordId> FarPairs::some_sources(std::span<const WordId> unsettled, std::size_t most) {
  const std::size_t half = most / 2;
  std::vector<WordId> sources(unsettled.data(), unsettled.data() + half);
  unsettled = unsettled.subspan(half);
  for (std::size_t i = 0; i < half; ++i)
    sources.push_back(centre_near(unsettled[unsettled.size() / half * i]));
  std::sort(sources.begin(), sources.end());
  sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
  return sources;
}

// Goes on to the least remote neighbour for as long as that helps.
WordId FarPairs::centre_near(WordId word) {
  for (WordId before = kNoWord; std::exchange(before, word) != word;) {
    for (const WordId next : neighbors_.of(before)) {
      if (notes_[next].remoteness < notes_[word].remoteness) word = next;
    }
  }
  return word;
}

// Puts the most remote sources first, and returns how long each should wait for them. All then
// reach a word at about the same step, which shortens the time that it is active.
std::vector<std::uint32_t> FarPairs::stagger(SourceBatch& batch) const {
  most_remote_first(batch);
  std::vector<std::uint32_t> delays;
  for (const WordId source : batch) {
    delays.push_back(
        static_cast<std::uint32_t>(notes_[batch.front()].remoteness - notes_[source].remoteness));
  }
  constexpr std::uint32_t kWithinError = 3;  // Remoteness is known only roughly.
  if (delays.back() <= kWithinError) delays.assign(delays.size(), 0);
  return delays;
}

// Records the far ends. If `any_left` are open, returns how far each source is from those.
std::vector<FarPairs::Reach> FarPairs::sweep_from(std::vector<SourceBatch> batches, bool any_left,
                                                  FarEnds& ends, const Control& control) const {
  std::vector<std::vector<std::uint32_t>> delays(batches.size());
  for (std::size_t i = 0; i < batches.size(); ++i) delays[i] = stagger(batches[i]);
  std::vector<Reach> reaches;
  WordMap<std::uint32_t> recorded(neighbors_.range());  // So that an end is recorded once.
  std::mutex results;
  const auto follow = [&, known = ends.steps](std::size_t batch, Sweep<BitLanes>& sweep,
                                              const Worker& worker) {
    WorkMeter meter(worker.control, kMeasuring);
    std::vector<BitLanes> reaching_open;  // For each step, the lanes that came to an open word.
    FarEnds far{known, {}};
    for (std::uint32_t step = 1; sweep.step(); ++step) {
      const std::span<const WordId> words = sweep.stepped();
      meter.add(words.size());
      with_best_instructions([&] {
        BitLanes reaching;
        for (std::size_t i = 0; i < words.size() && any_left; ++i) {
          if (notes_[words[i]].bound >= known) reaching += sweep.fresh()[i];
        }
        reaching_open.push_back(reaching);
      });
      if (step >= far.steps) record_farthest(sweep, step, batches[batch], delays[batch], far);
    }
    const std::scoped_lock lock(results);
    for (std::size_t lane = 0; lane < batches[batch].size(); ++lane) {
      auto steps = static_cast<std::uint32_t>(reaching_open.size());
      while (steps > 0 && reaching_open[steps - 1][lane] == 0) --steps;
      if (steps > 0) reaches.emplace_back(steps - delays[batch][lane], batches[batch][lane]);
    }
    for (const WordId end : far.words) {
      if (recorded[end] < far.steps) ends.record({&end, 1}, recorded[end] = far.steps);
    }
  };
  sweep_each<BitLanes>(neighbors_, batches, control, kMeasuring, follow, delays);
  return reaches;
}

// One search starts from every source, each as many steps late as its farthest open word is far. So
// a word's depth is the shortest way from it, through some source, to any open word.
void FarPairs::tighten_around(std::vector<Reach> reaches, std::uint32_t diameter,
                              const Control& control) {
  if (reaches.empty()) return;
  std::sort(reaches.begin(), reaches.end());
  Bfs bfs{neighbors_, {control, kMeasuring}};
  bfs.start(kNoWord);
  for (auto next = reaches.begin(); bfs.depth < diameter; bfs.advance()) {
    for (; next != reaches.end() && next->first == bfs.depth; ++next)
      bfs.depths.add(next->second, bfs.depth);
  }
  for (const WordId word : bfs.reached())
    notes_[word].bound = std::min(notes_[word].bound, bfs.depths[word]);
}

}  // namespace wordladder::detail
