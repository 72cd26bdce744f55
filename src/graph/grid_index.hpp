// Finds neighbours in a dense set, such as binary words, DNA k-mers or primes.
//
// When the words fill much of the space that their letters span, that space is stored whole. A word
// is then a cell, and its neighbours lie at fixed offsets from it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "graph/links.hpp"

namespace wordladder::detail {

class GridIndex {
 public:
  // Empty if the words are too sparse, which is soon clear for a natural language.
  static std::optional<GridIndex> try_build(const WordTable& table, Packing packing);

  // Adds the words one change from `key`.
  void neighbors(const Limb* key, std::vector<WordId>& words) const;

  // Adds the words that equal `key` at every position but one.
  void fill_in(const Limb* key, std::size_t position, std::vector<WordId>& words) const;

  void for_each_clique(const TakeClique& take) const;

 private:
  static constexpr std::uint8_t kAbsent = 0xFF;

  struct Axis {
    std::array<std::uint8_t, 256> digits;  // By letter code.
    std::size_t radix = 0;
    std::size_t step = 0;
  };

  explicit GridIndex(Packing packing) : packing_(packing) {}
  [[nodiscard]] std::size_t digit(const Limb* key, std::size_t position) const {
    return axes_[position].digits[packing_.get(key, position)];
  }

  Packing packing_;
  std::vector<Axis> axes_;
  std::vector<WordId> cells_;
};

}  // namespace wordladder::detail
