#include "graph/mask_index.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace wordladder::detail {

template <class Visit>
void MaskIndex::for_each_slot_backward(Visit visit) const {
  with_stride(mask_.size(),
              [&, first = table_->first, size = table_->size, shift = shift_](auto stride) {
                const Limb* mask = mask_.data();
                const Limb* key = table_->keys.data() + std::size_t{size} * stride;
                for (WordId id = first + size; id > first;)
                  visit(--id, slot_of(key -= stride, mask, stride, shift));
              });
}

MaskIndex::MaskIndex(const WordTable& table, std::vector<Limb> mask)
    : table_(&table),
      mask_(std::move(mask)),
      shift_(static_cast<unsigned>(std::countl_zero(Limb{table.size / 2 | 1}))),
      starts_((std::size_t{1} << (64 - shift_)) + 1) {
  std::uint64_t earlier_mates = 0;
  for_each_slot_backward(
      [&, counts = starts_.data()](WordId, std::size_t slot) { earlier_mates += counts[slot]++; });
  if (table.size > 0) crowding_ = 1 + 2 * static_cast<double>(earlier_mates) / table.size;
}

void MaskIndex::fill() {
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  ids_.resize(table_->size);
  for_each_slot_backward([ids = ids_.data(), ends = starts_.data()](WordId id, std::size_t slot) {
    ids[--ends[slot]] = id;
  });
}

bool MaskIndex::precedes(const Limb* a, const Limb* b) const {
  for (std::size_t i = 0; i < mask_.size(); ++i) {
    if (((a[i] ^ b[i]) & mask_[i]) != 0) return (a[i] & mask_[i]) < (b[i] & mask_[i]);
  }
  return false;
}

// Several cliques may share a large bucket. Sorting it puts each one's members side by side.
void MaskIndex::make_cliques(CliqueCounter& counter) {
  first_clique_ = counter.fetch_add(table_->size / kLargeClique + 1);
  const auto before = [this](WordId a, WordId b) {
    return precedes(table_->key(a), table_->key(b));
  };
  for (std::size_t slot = 0; slot + 1 < starts_.size(); ++slot) {
    if (starts_[slot + 1] - starts_[slot] < kLargeClique) continue;
    const auto begin = ids_.begin() + static_cast<std::ptrdiff_t>(starts_[slot]);
    const auto end = ids_.begin() + static_cast<std::ptrdiff_t>(starts_[slot + 1]);
    if (!std::is_sorted(begin, end, before)) std::stable_sort(begin, end, before);
  }
}

void MaskIndex::collect(const Limb* key, LinkBuffer& links) const {
  std::span<const WordId> ids = bucket(key);
  const auto matching = [&](WordId id) { return matches(table_->key(id), key); };
  if (ids.size() >= kLargeClique) {
    const auto begin = std::partition_point(
        ids.begin(), ids.end(), [&](WordId id) { return precedes(table_->key(id), key); });
    ids = {begin, std::partition_point(begin, ids.end(), matching)};
    if (ids.size() >= kLargeClique) {
      // Large cliques lie at least `kLargeClique` apart in `ids_`, so the offset gives each an id.
      const auto offset = static_cast<std::size_t>(ids.data() - ids_.data());
      links.cliques.push_back(
          {first_clique_ + static_cast<std::uint32_t>(offset / kLargeClique), ids});
      return;
    }
  }
  std::copy_if(ids.begin(), ids.end(), std::back_inserter(links.words), matching);
}

void MaskIndex::list_cliques(CliqueList& cliques) const {
  std::vector<WordId> left;
  for (std::size_t slot = 0; slot + 1 < starts_.size(); ++slot) {
    const std::span<const WordId> ids = bucket_at(slot);
    if (ids.size() < 2) continue;
    left.assign(ids.begin(), ids.end());
    for (std::size_t begin = 0, end = 1; begin < left.size(); begin = end++) {
      // In a large bucket, a clique's members already stand together.
      const Limb* key = table_->key(left[begin]);
      for (std::size_t next = end; next < left.size(); ++next) {
        if (matches(table_->key(left[next]), key)) {
          std::swap(left[end++], left[next]);
        } else if (left.size() >= kLargeClique) {
          break;
        }
      }
      cliques.add({&left[begin], end - begin});
    }
  }
}

}  // namespace wordladder::detail
