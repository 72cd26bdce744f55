// The first stage of the classic search, cut down for a batch that wants lengths alone. It keeps no
// depths, so one byte says which sides have a word, and it stops at the first meeting. That makes
// it about three times as quick.
#pragma once

#include "base/processor.hpp"
#include "graph/neighbors.hpp"

namespace wordladder::detail {

class LengthSearch {
 public:
  explicit LengthSearch(const Neighbors& two_way)
      : sides_{Side{two_way}, Side{two_way}}, seen_by_(two_way.range().end()) {
    for (Side& side : sides_) side.queue.resize(two_way.range().size + 1);
  }

  // Returns the length in words. The two ends must differ, and lie in one component.
  int length(WordId from, WordId to) {
    forget();
    for (const int which : {0, 1}) {
      Side& side = sides_[which];
      side.neighbors.restart();
      seen_by_[side.queue[0] = which == 0 ? from : to] = static_cast<std::uint8_t>(1 << which);
      side.head = 0;
      side.tail = 1;
    }
    int length = 2;
    with_best_instructions([&] {
      while (!grow(sides_[0].frontier().size() <= sides_[1].frontier().size() ? 0 : 1)) ++length;
    });
    return length;
  }

  // The links followed so far.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct Side {
    Neighbors neighbors;
    std::vector<WordId> queue;
    std::size_t head = 0;
    std::size_t tail = 0;

    [[nodiscard]] std::span<const WordId> frontier() const { return {&queue[head], tail - head}; }
  };

  // Returns whether the sides have met.
  bool grow(int which) {
    Side& side = sides_[which];
    const std::span<const WordId> frontier = side.frontier();
    assert(!frontier.empty());
    side.head = side.tail;
    return !side.neighbors.for_each_new_run(frontier, [&](std::span<const WordId> run) {
      const auto own = static_cast<std::uint8_t>(1 << which);
      std::uint8_t* const seen_by = seen_by_.data();
      WordId* const queue = side.queue.data();
      std::size_t tail = side.tail;
      std::uint8_t seen = 0;
#pragma GCC unroll 4
      for (const WordId word : run) {
        const std::uint8_t sides = std::exchange(seen_by[word], own);
        queue[tail] = word;
        tail += std::size_t{sides == 0};
        seen |= sides;
      }
      side.tail = tail;
      work_ += run.size();
      return (seen & ~own) == 0;
    });
  }

  void forget() {
    constexpr std::size_t kClearedAtOnce = 64;
    const WordRange range = sides_[0].neighbors.range();
    if ((sides_[0].tail + sides_[1].tail) * kClearedAtOnce > range.size)
      return std::fill(seen_by_.begin() + range.first, seen_by_.end(), 0);
    for (const Side& side : sides_) {
      for (std::size_t i = 0; i < side.tail; ++i) seen_by_[side.queue[i]] = 0;
    }
  }

  std::array<Side, 2> sides_;
  std::vector<std::uint8_t> seen_by_;  // By word: a bit for the side that has it.
  std::uint64_t work_ = 0;
};

}  // namespace wordladder::detail
