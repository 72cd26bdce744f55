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
  // Returns nothing if the words are too sparse, which is soon clear for a natural language.
  static std::optional<GridIndex> try_build(const WordTable& table, Packing packing) {
    constexpr std::uint64_t kCellsPerWord = 16;
    if (packing.bits() != 8 || table.size == 0) return std::nullopt;
    GridIndex grid(packing);
    grid.axes_.resize(table.letters);
    for (Axis& axis : grid.axes_) axis.digits.fill(kAbsent);

    std::uint64_t cells = 1;
    for (WordId id = table.first; id < table.end(); ++id) {
      for (std::size_t position = 0; position < table.letters; ++position) {
        Axis& axis = grid.axes_[position];
        std::uint8_t& digit = axis.digits[packing.get(table.key(id), position)];
        if (digit != kAbsent) continue;
        if (axis.radix > 0) cells = cells / axis.radix * (axis.radix + 1);
        digit = static_cast<std::uint8_t>(axis.radix++);
        if (axis.radix > kLargeClique || cells > kCellsPerWord * table.size) return std::nullopt;
      }
    }
    std::size_t step = 1;
    for (auto axis = grid.axes_.rbegin(); axis != grid.axes_.rend(); ++axis) {
      axis->step = step;
      step *= axis->radix;
    }
    grid.cells_.assign(step, kNoWord);
    for (WordId id = table.first; id < table.end(); ++id) {
      std::size_t cell = 0;
      for (std::size_t position = 0; position < table.letters; ++position) {
        cell += grid.digit(table.key(id), position) * grid.axes_[position].step;
      }
      grid.cells_[cell] = id;
    }
    return grid;
  }

  // Adds the words one change from `key`.
  void neighbors(const Limb* key, std::vector<WordId>& words) const {
    std::array<std::uint8_t, kMaxLetters> digits;  // NOLINT(*-member-init): filled below
    std::size_t cell = 0;
    std::size_t most = 0;
    for (std::size_t position = 0; position < axes_.size(); ++position) {
      digits[position] = static_cast<std::uint8_t>(digit(key, position));
      if (digits[position] == kAbsent) return fill_in(key, position, words);
      cell += digits[position] * axes_[position].step;
      most += axes_[position].radix - 1;
    }
    std::size_t size = words.size();
    words.resize(size + most + 1);
    for (std::size_t position = 0; position < axes_.size(); ++position) {
      const std::size_t radix = axes_[position].radix;
      const std::size_t step = axes_[position].step;
      const WordId* line = &cells_[cell - digits[position] * step];
      for (std::size_t other = 0; other + 1 < radix; ++other) {
        words[size] = line[(other + (other >= digits[position] ? 1 : 0)) * step];
        size += words[size] != kNoWord ? 1 : 0;
      }
    }
    words.resize(size);
  }

  // Adds the words that equal `key` at every position but one.
  void fill_in(const Limb* key, std::size_t position, std::vector<WordId>& words) const {
    std::size_t cell = 0;
    for (std::size_t other = 0; other < axes_.size(); ++other) {
      if (other == position) continue;
      if (digit(key, other) == kAbsent) return;
      cell += digit(key, other) * axes_[other].step;
    }
    for (std::size_t i = 0; i < axes_[position].radix; ++i, cell += axes_[position].step) {
      if (cells_[cell] != kNoWord) words.push_back(cells_[cell]);
    }
  }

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
