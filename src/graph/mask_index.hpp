// Buckets the words of one table by the letters that a mask keeps.
#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/links.hpp"

namespace wordladder::detail {

// Hands out the ids of one dictionary's large cliques.
using CliqueCounter = std::atomic<std::uint32_t>;

// Hashes the letters that `mask` keeps, to a number of 64 - `shift` bits.
inline std::size_t slot_of(const Limb* key, const Limb* mask, std::size_t stride, unsigned shift) {
  Limb hash = 0;
  for (std::size_t i = 0; i < stride; ++i) {
    hash ^= key[i] & mask[i];
    hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15;
  }
  return static_cast<std::size_t>(hash >> shift);
}

class MaskIndex {
 public:
  // Only counts the buckets, so that a crowded index can be dropped before `fill` is paid for.
  MaskIndex(const WordTable& table, std::vector<Limb> mask);

  // A filled index that masks nothing.
  static MaskIndex of_whole_words(const WordTable& table) {
    MaskIndex index(table, std::vector<Limb>(table.stride, ~Limb{0}));
    index.fill();
    return index;
  }

  // The size of the bucket that the average word is in.
  [[nodiscard]] double crowding() const { return crowding_; }

  void fill();

  // Declares that words equal under the mask are all neighbours, which `collect` relies on.
  void make_cliques(CliqueCounter& counter);

  // The words equal to `key` under the mask, and a few others.
  [[nodiscard]] std::span<const WordId> bucket(const Limb* key) const {
    return bucket_at(slot_of(key, mask_.data(), mask_.size(), shift_));
  }

  [[nodiscard]] bool matches(const Limb* a, const Limb* b) const {
    Limb difference = 0;
    for (std::size_t i = 0; i < mask_.size(); ++i) difference |= (a[i] ^ b[i]) & mask_[i];
    return difference == 0;
  }

  // A word equal to `key` under the mask, or `kNoWord`.
  [[nodiscard]] WordId find(const Limb* key) const {
    for (const WordId id : bucket(key)) {
      if (matches(table_->key(id), key)) return id;
    }
    return kNoWord;
  }

  [[nodiscard]] const std::vector<Limb>& mask() const { return mask_; }

  // Adds exactly the words equal to `key` under the mask.
  void collect(const Limb* key, LinkBuffer& links) const;

  void list_cliques(CliqueList& cliques) const;

 private:
  template <class Visit>
  void for_each_slot_backward(Visit visit) const;

  [[nodiscard]] std::span<const WordId> bucket_at(std::size_t slot) const {
    return {ids_.data() + starts_[slot], ids_.data() + starts_[slot + 1]};
  }

  [[nodiscard]] bool precedes(const Limb* a, const Limb* b) const;

  const WordTable* table_;
  std::vector<Limb> mask_;
  unsigned shift_;
  double crowding_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<WordId> ids_;
  std::uint32_t first_clique_ = 0;
};

}  // namespace wordladder::detail
