#include "search/length_search.hpp"

#include "base/system/processor.hpp"

namespace wordladder::detail {

void LengthSearch::select(Moves moves, std::size_t letters, const WorkMeter& meter) {
  forget();
  sides_[0].neighbors.select(moves, letters);
  sides_[1].neighbors.select(reversed(moves), letters);
  meter_ = meter;
  sides_[0].neighbors.store_edges_if_repaid(meter_);
  const WordRange range = sides_[0].neighbors.range();
  seen_by_.cover(range);
  if (range.size < room_) return;
  // They are left unwritten, so that unused pages cost nothing.
  for (Side& side : sides_) side.queue.reset(new WordId[range.size + 1]);
  room_ = range.size + 1;
}

int LengthSearch::length(WordId start, WordId goal) {
  forget();
  reach(0, {&start, 1});
  reach(1, {&goal, 1});
  return grow_until_met(0);
}

// An end that is not listed is no vertex, so its side begins one step out, at its neighbours.
int LengthSearch::length(const Term& start, const Term& goal) {
  if (start.listed() && goal.listed()) return length(start.id, goal.id);
  if (is_move(start.spelling, goal.spelling, sides_[0].neighbors.moves())) return 2;
  forget();
  int steps = 0;
  for (const int side : {0, 1}) {
    const Term& end = side == 0 ? start : goal;
    steps += end.listed() ? 0 : 1;
    if (reach(side, end.listed() ? std::vector{end.id} : sides_[side].neighbors.of(end)))
      return steps + 1;
  }
  return grow_until_met(steps);
}

// Gives the words to one side, and returns whether the other had any of them. There is no branch:
// each word is written to the queue, and counted only if it was new.
inline bool LengthSearch::reach(int side, std::span<const WordId> words) {
  const auto own = static_cast<std::uint8_t>(1 << side);
  const auto seen_by = seen_by_.view();
  WordId* const queue = sides_[side].queue.get();
  std::size_t tail = sides_[side].tail;
  std::uint8_t seen = 0;
#pragma GCC unroll 4
  for (const WordId word : words) {
    const std::uint8_t before = std::exchange(seen_by[word], own);
    queue[tail] = word;
    tail += std::size_t{before == 0};
    seen |= before;
  }
  sides_[side].tail = tail;
  meter_.add(words.size());
  return (seen & ~own) != 0;
}

// The two sides have taken `steps` between them, and have not met.
int LengthSearch::grow_until_met(int steps) {
  bool met = false;
  for (Side& side : sides_) side.neighbors.restart();
  with_best_instructions([&] {
    for (; !met; ++steps) {
      const int smaller = sides_[0].frontier().size() <= sides_[1].frontier().size() ? 0 : 1;
      Side& side = sides_[smaller];
      const std::span<const WordId> frontier = side.frontier();
      if (frontier.empty()) return;
      side.head = side.tail;
      met = !side.neighbors.for_each_new_run(
          frontier, [&](std::span<const WordId> run) { return !reach(smaller, run); });
    }
  });
  return met ? steps + 1 : 0;
}

void LengthSearch::forget() {
  constexpr std::size_t kClearedAtOnce = 64;
  const std::size_t words = sides_[0].neighbors.range().size;
  const auto seen_by = seen_by_.view();
  if ((sides_[0].tail + sides_[1].tail) * kClearedAtOnce > words) {
    std::fill_n(seen_by.values, words, 0);
  } else {
    for (const Side& side : sides_) {
      for (std::size_t i = 0; i < side.tail; ++i) seen_by[side.queue[i]] = 0;
    }
  }
  for (Side& side : sides_) side.head = side.tail = 0;
}

}  // namespace wordladder::detail
