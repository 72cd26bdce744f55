// A source of random puzzles of one size and difficulty. drawn.cpp spreads a set over several.
#pragma once

#include "puzzle/pipeline.hpp"
#include "search/effort.hpp"

namespace wordladder::detail {

class Draw {
 public:
  Draw(PuzzleSize size, std::optional<Difficulty> difficulty)
      : size_(size), difficulty_(difficulty) {}
  Draw(const Draw&) = delete;
  Draw& operator=(const Draw&) = delete;
  virtual ~Draw() = default;

  [[nodiscard]] PuzzleSize size() const { return size_; }
  [[nodiscard]] std::optional<Difficulty> difficulty() const { return difficulty_; }
  [[nodiscard]] bool is_exhausted() const { return is_exhausted_; }

  // Adds a puzzle to the set. Returns false if there are no more, or if `effort` is spent. In that
  // case another call goes on from where this one stopped.
  virtual bool add_puzzle(Effort& effort) = 0;

  // Starts from all its words. This comes first, and again whenever `Acceptance` relaxes.
  virtual void restart() = 0;

 protected:
  // Each kind of puzzle gets numbers of its own, so that sets of two sizes start on different
  // words.
  [[nodiscard]] Random random_for(std::uint64_t seed) const {
    const std::uint64_t named = difficulty_ ? static_cast<std::uint64_t>(*difficulty_) + 1 : 0;
    for (const std::uint64_t part :
         {std::uint64_t{size_.letters}, std::uint64_t(size_.steps), named})
      seed = Random(seed)() + part;
    return Random(seed);
  }

  bool is_exhausted_ = false;

 private:
  PuzzleSize size_;
  std::optional<Difficulty> difficulty_;
};

}  // namespace wordladder::detail
