#include "puzzle/cycle.hpp"

#include "base/hash.hpp"
#include "puzzle/rating.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kMostPlaces = 4096;
// A large pool gives more places common ends, but a filter must solve every pair in it.
constexpr std::size_t kFullPool = 4 * kMostPlaces;
constexpr std::size_t kFullFilteredPool = kMostPlaces + kMostPlaces / 4;
constexpr std::size_t kMostFromOneStart = 32;
constexpr std::size_t kPuzzlesPerSpare = 16;  // This counts in a list that cannot fill the pool.

bool can_suit(PuzzleSize size, const Pipeline& pipeline) {
  const Difficulties& wanted = pipeline.request().difficulty;
  return wanted.empty() || std::any_of(wanted.begin(), wanted.end(), [&](Difficulty each) {
           return can_be(each, size, pipeline.words(), pipeline.request().moves);
         });
}

struct Candidate {
  std::pair<WordId, WordId> ends;
  std::uint64_t hash;
  bool has_rarer_end;
};

// Returns false if the effort ran out.
bool gather(Pipeline& pipeline, EndFinder& finder, const std::vector<PuzzleSize>& sizes,
            std::set<Ends> taken, std::vector<Candidate>& pool) {
  const FairWords& fair = pipeline.fair();
  const Acceptance& acceptance = pipeline.acceptance();
  std::vector<std::tuple<std::uint64_t, WordId, const PuzzleSize*>> starts;
  for (const PuzzleSize& size : sizes) {
    if (!can_suit(size, pipeline)) continue;
    for (const WordId id : finder.starts(size.letters)) {
      const std::string word = id == kNoWord ? "" : fair.words().text(id);
      starts.emplace_back(hash_of(word, static_cast<std::uint64_t>(size.steps)), id, &size);
    }
  }
  std::sort(starts.begin(), starts.end());

  const std::size_t full = acceptance.has_filters() ? kFullFilteredPool : kFullPool;
  Effort effort(pipeline.request().effort, {pipeline.request().control, "making a calendar"});
  for (const auto& [seed, start, size] : starts) {
    if (pool.size() >= full || effort.spent()) break;
    if (!finder.is_usable(start)) continue;
    std::vector<std::tuple<bool, std::uint64_t, WordId>> ends;
    for (const WordId id : finder.other_ends(start, *size))
      ends.emplace_back(!fair.is_common(id), hash_of(fair.words().text(id), seed), id);
    finder.charge(effort);
    std::sort(ends.begin(), ends.end());
    const bool is_rarer_start = !finder.has_fixed_end() && !fair.is_common(start);
    const std::size_t enough = pool.size() + (finder.has_fixed_end() ? full : kMostFromOneStart);
    for (const auto& [is_rarer, hash, id] : ends) {
      if (pool.size() >= enough) break;
      if (!taken.insert(ends_of(start, id)).second) continue;
      // The hash is hashed again, since the smallest were chosen.
      const Candidate pair{{start, id}, Random(hash)(), is_rarer || is_rarer_start};
      if (acceptance.has_filters()) effort.spend(Pipeline::kTriesPerPuzzle);
      if (!acceptance.has_filters() || acceptance.suits(puzzle_of(pipeline, finder, pair.ends)))
        pool.push_back(pair);
    }
  }
  return !effort.spent();
}

template <class IsUnwanted>
std::vector<Cycle::Place> deal(std::vector<Candidate> pool, IsUnwanted is_unwanted) {
  std::vector<Cycle::Place> places(
      std::min(kMostPlaces, pool.size() - pool.size() / kPuzzlesPerSpare));
  std::stable_sort(pool.begin(), pool.end(), [](const Candidate& a, const Candidate& b) {
    return std::tie(a.has_rarer_end, a.hash) < std::tie(b.has_rarer_end, b.hash);
  });
  std::multimap<std::uint64_t, Cycle::Place> left_over;
  for (const Candidate& pair : pool) {
    Cycle::Place& place = places[static_cast<std::size_t>(pair.hash % places.size())];
    if (!place) {
      place = pair.ends;
    } else {
      left_over.emplace(pair.hash, pair.ends);
    }
  }
  // Each place looks from a point of its own, so that its choice seldom depends on another's.
  const auto fill = [&](std::size_t place) {
    places[place].reset();
    if (left_over.empty()) return;
    auto next = left_over.lower_bound(Random(place)());
    places[place] = left_over.extract(next == left_over.end() ? left_over.begin() : next).mapped();
  };
  for (std::size_t place = 0; place < places.size(); ++place) {
    if (!places[place]) fill(place);
  }
  for (std::size_t place = 0; place < places.size(); ++place) {
    while (places[place] && is_unwanted(*places[place])) fill(place);
  }
  return places;
}

}  // namespace

Cycle make_cycle(Pipeline& pipeline, EndFinder& finder, const std::vector<PuzzleSize>& sizes,
                 std::set<Ends> taken, const IsExcluded& is_excluded) {
  std::vector<Candidate> pool;
  const bool complete = gather(pipeline, finder, sizes, std::move(taken), pool);
  return {deal(std::move(pool),
               [&](auto ends) {
                 return is_excluded && is_excluded(puzzle_of(pipeline, finder, ends));
               }),
          complete};
}

Puzzle puzzle_of(Pipeline& pipeline, const EndFinder& finder, std::pair<WordId, WordId> ends) {
  const auto [from, to] = finder.pair_of(ends.first, ends.second);
  return pipeline.between(from, to).puzzle;
}

}  // namespace wordladder::detail
