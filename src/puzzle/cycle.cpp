#include "puzzle/cycle.hpp"

#include "puzzle/rating.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kMostPlaces = 4096;
// A large pool gives more places common ends, but a filter must solve every pair in it.
constexpr std::size_t kFullPool = 4 * kMostPlaces;
constexpr std::size_t kFullFilteredPool = kMostPlaces + kMostPlaces / 4;
constexpr std::size_t kMostFromOneStart = 32;
constexpr std::size_t kPuzzlesPerSpare = 16;  // This counts in a list that cannot fill the pool.

std::uint64_t hash_of(std::string_view text, std::uint64_t hash) {
  for (const char c : text) hash = Random(hash ^ static_cast<unsigned char>(c))();
  return hash;
}

bool can_suit(PuzzleSize size, const Pipeline& pipeline) {
  const Difficulties& wanted = pipeline.request().difficulty;
  return wanted.empty() || std::any_of(wanted.begin(), wanted.end(), [&](Difficulty each) {
           return can_be(each, size, pipeline.words(), pipeline.request().moves);
         });
}

}  // namespace

Cycle::Cycle(Pipeline& pipeline, EndFinder& finder, const std::vector<PuzzleSize>& sizes,
             const std::set<Ends>& taken, const IsExcluded& is_excluded)
    : pipeline_(pipeline), finder_(finder) {
  gather(sizes, taken);
  deal(is_excluded);
}

void Cycle::gather(const std::vector<PuzzleSize>& sizes, std::set<Ends> taken) {
  const FairWords& fair = pipeline_.fair();
  const Acceptance& acceptance = pipeline_.acceptance();
  std::vector<std::tuple<std::uint64_t, WordId, const PuzzleSize*>> starts;
  for (const PuzzleSize& size : sizes) {
    if (!can_suit(size, pipeline_)) continue;
    for (const WordId id : finder_.starts(size.letters)) {
      const std::string word = id == kNoWord ? "" : fair.words().text(id);
      starts.emplace_back(hash_of(word, static_cast<std::uint64_t>(size.steps)), id, &size);
    }
  }
  std::sort(starts.begin(), starts.end());

  const std::size_t full = acceptance.has_filters() ? kFullFilteredPool : kFullPool;
  Effort effort(pipeline_.request().effort, {pipeline_.request().control, "making a calendar"});
  for (const auto& [seed, start, size] : starts) {
    if (pool_.size() >= full || effort.spent()) break;
    if (!finder_.is_usable(start)) continue;
    std::vector<std::tuple<bool, std::uint64_t, WordId>> ends;
    for (const WordId id : finder_.other_ends(start, *size))
      ends.emplace_back(!fair.is_common(id), hash_of(fair.words().text(id), seed), id);
    finder_.charge(effort);
    std::sort(ends.begin(), ends.end());
    const bool is_rarer_start = !finder_.has_fixed_end() && !fair.is_common(start);
    const std::size_t enough = pool_.size() + (finder_.has_fixed_end() ? full : kMostFromOneStart);
    for (const auto& [is_rarer, hash, id] : ends) {
      if (pool_.size() >= enough) break;
      if (!taken.insert(ends_of(start, id)).second) continue;
      // The hash is hashed again, since the smallest were chosen.
      const Pair pair{start, id, Random(hash)(), is_rarer || is_rarer_start};
      if (acceptance.has_filters()) effort.spend(Pipeline::kTriesPerPuzzle);
      if (!acceptance.has_filters() || acceptance.suits(puzzle_of(pair))) pool_.push_back(pair);
    }
  }
  complete_ = !effort.spent();
}

void Cycle::deal(const IsExcluded& is_excluded) {
  places_.resize(std::min(kMostPlaces, pool_.size() - pool_.size() / kPuzzlesPerSpare));
  std::stable_sort(pool_.begin(), pool_.end(), [](const Pair& a, const Pair& b) {
    return std::tie(a.has_rarer_end, a.hash) < std::tie(b.has_rarer_end, b.hash);
  });
  std::multimap<std::uint64_t, const Pair*> left_over;
  for (const Pair& pair : pool_) {
    const Pair*& place = places_[static_cast<std::size_t>(pair.hash % places_.size())];
    if (place == nullptr) {
      place = &pair;
    } else {
      left_over.emplace(pair.hash, &pair);
    }
  }
  // Each place looks from a point of its own, so that its choice seldom depends on another's.
  const auto fill = [&](std::size_t place) {
    places_[place] = nullptr;
    if (left_over.empty()) return;
    auto next = left_over.lower_bound(Random(place)());
    places_[place] = left_over.extract(next == left_over.end() ? left_over.begin() : next).mapped();
  };
  for (std::size_t place = 0; place < places_.size(); ++place) {
    if (places_[place] == nullptr) fill(place);
  }
  for (std::size_t place = 0; is_excluded && place < places_.size(); ++place) {
    while (places_[place] != nullptr && is_excluded(puzzle_of(*places_[place]))) fill(place);
  }
}

Puzzle Cycle::puzzle_of(const Pair& pair) {
  const auto [from, to] = finder_.pair_of(pair.start, pair.other_end);
  return pipeline_.between(from, to).puzzle;
}

std::optional<Puzzle> Cycle::at(std::int64_t turn) {
  const std::int64_t size = std::ssize(places_);
  const Pair* pair =
      size == 0 ? nullptr : places_[static_cast<std::size_t>((turn % size + size) % size)];
  return pair == nullptr ? std::nullopt : std::optional(puzzle_of(*pair));
}

}  // namespace wordladder::detail
