// A sweep is a multi-source breadth-first search (Then et al., VLDB 2014): hundreds at once.
//
// Each word holds one bit for each source that has reached it, and a level ORs in its neighbours'
// bits. A word is worked on only while it is active: from when the first source nears it until the
// last has reached it. Sources that lie close together keep that window short.
#pragma once

#include <cstring>

#include "graph/neighbors.hpp"
#include "parallel.hpp"

namespace wordladder::detail {

class Sweep {
 public:
  static constexpr std::size_t kSources = 512;

  // The compiler maps this to whatever vector instructions the processor has.
  using Vector = std::uint64_t __attribute__((vector_size(32)));

  // One bit for each source, in one cache line. A source's bit is its lane.
  struct alignas(64) Bits {
    std::array<Vector, kSources / 256> parts{};

    [[nodiscard]] bool has(std::size_t lane) const {
      std::uint64_t word = 0;
      std::memcpy(&word, reinterpret_cast<const char*>(parts.data()) + lane / 64 * 8, 8);
      return (word >> lane % 64 & 1) != 0;
    }
    void set(std::size_t lane) {
      parts[lane / 256][lane / 64 % 4] |= std::uint64_t{1} << lane % 64;
    }
    void operator|=(const Bits& other) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < parts.size(); ++i) parts[i] |= other.parts[i];
    }
  };

  explicit Sweep(const Neighbors& neighbors)
      : to_gather_(neighbors),
        to_wake_(neighbors),
        reached_(neighbors.range()),
        awake_(neighbors.range()) {}

  // `sources` are at most `kSources` distinct words of one component.
  void start(std::span<const WordId> sources);

  // Takes one more step from every source. Returns false if there was nothing left to reach.
  bool step();

  [[nodiscard]] bool has_reached(std::size_t lane, WordId word) const {
    return reached_[word].has(lane);
  }

  // About the last step: how many pairs of source and word it joined, and which lanes took part.
  [[nodiscard]] std::uint64_t new_pairs() const;
  [[nodiscard]] Bits advancing_lanes() const;

 private:
  void wake_neighbors_of(WordId word);
  void activate_woken();
  inline void exchange_bits(std::size_t active_before);
  [[nodiscard]] bool is_full(const Bits& bits) const;

  Neighbors to_gather_;  // Restarts at each step.
  Neighbors to_wake_;    // Restarts at each start.
  WordMap<Bits> reached_;
  WordMap<std::uint8_t> awake_;
  std::vector<WordId> woken_;  // In order. Those from `activated_` on have yet to become active.
  std::size_t activated_ = 0;
  std::vector<WordId> active_;
  std::vector<Bits> fresh_;  // By place in `active_`: the bits gained in the last step.
  std::size_t fresh_size_ = 0;
  std::vector<Bits> subtotals_;
  Bits full_;
};

// The sources of one sweep.
using SourceBatch = std::vector<WordId>;

// Splits `sources`, which are words of one component, into batches that each lie close together.
std::vector<SourceBatch> cluster_sources(const Neighbors& neighbors, std::vector<WordId> sources);

// Shares the batches among threads. `follow` gets a batch's number and its sweep, ready to step.
void sweep_each(const Neighbors& neighbors, const std::vector<SourceBatch>& batches,
                const Control& control, std::string_view stage,
                const std::function<void(std::size_t, Sweep&, const Worker&)>& follow);

}  // namespace wordladder::detail
