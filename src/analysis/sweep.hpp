// Breadth-first search from hundreds of words at once (Then et al., VLDB 2014).
//
// Each word holds one bit for each source that has reached it, and a level ORs in its neighbours'
// bits. A word is worked on only from when the first source nears it until the last has reached it.
// Sources that lie close together keep that window short.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "graph/built_graph.hpp"

namespace wordladder::detail {

class Sweep {
 public:
  static constexpr std::size_t kSources = 512;

  // The compiler maps this to whatever vector instructions the processor has.
  using Vector = std::uint64_t __attribute__((vector_size(16)));

  struct alignas(64) Bits {
    std::array<Vector, kSources / 128> parts{};

    [[nodiscard]] bool has(std::size_t lane) const {
      std::uint64_t word = 0;
      std::memcpy(&word, reinterpret_cast<const char*>(parts.data()) + lane / 64 * 8, 8);
      return (word >> lane % 64 & 1) != 0;
    }
    void set(std::size_t lane) {
      parts[lane / 128][lane / 64 % 2] |= std::uint64_t{1} << lane % 64;
    }
    void operator|=(const Bits& other) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < parts.size(); ++i) parts[i] |= other.parts[i];
    }
  };

  explicit Sweep(const BuiltGraph& graph)
      : graph_(graph), reached_(graph.nodes()), awake_(graph.nodes()) {}

  // `sources` are at most `kSources` distinct words of one component. Each gets its own lane.
  void start(std::span<const Node> sources);

  // Takes one more step from every source. Returns false if there was nothing left to reach.
  bool step();

  [[nodiscard]] bool has_reached(std::size_t lane, Node word) const {
    return reached_[word].has(lane);
  }

  // About the last step: how many pairs of source and word it joined, and which lanes took part.
  [[nodiscard]] std::uint64_t new_pairs() const;
  [[nodiscard]] Bits advancing_lanes() const;

 private:
  void wake_links_of(Node node);
  void group_woken_by_degree();
  [[nodiscard]] Bits gather(Node node) const;
  [[nodiscard]] bool is_full(const Bits& bits) const;

  const BuiltGraph& graph_;
  std::vector<Bits> reached_;
  std::vector<std::uint8_t> awake_;
  std::vector<Node> touched_;
  std::vector<Node> active_words_;
  std::vector<Node> active_hubs_;
  std::vector<Node> ungrouped_;
  std::vector<Bits> fresh_;
  std::size_t fresh_size_ = 0;
  std::size_t words_announced_ = 0;
  std::size_t hubs_announced_ = 0;
  Bits full_;
};

// Orders `sources`, which are words of one component, so that each run of `Sweep::kSources` lies
// close together.
void cluster_sources(const BuiltGraph& graph, std::vector<Node>& sources);

}  // namespace wordladder::detail
