#include "graph/change_index.hpp"

#include <algorithm>
#include <numeric>

namespace wordladder::detail {

ChangeIndex::ChangeIndex(const WordTable& table, Packing packing, CliqueCounter& counter)
    : table_(table),
      packing_(packing),
      grid_(GridIndex::try_build(table, packing)),
      part_of_(table.letters) {
  if (grid_) return;
  std::vector<std::size_t> positions(table.letters);
  std::iota(positions.begin(), positions.end(), 0);
  add_parts(positions, std::min<std::size_t>(2, positions.size()), counter);
}

void ChangeIndex::add_parts(const std::vector<std::size_t>& positions, std::size_t ways,
                            CliqueCounter& counter) {
  constexpr double kCrowded = 64;
  for (std::size_t way = 0; way < ways; ++way) {
    std::vector<std::size_t> part;
    std::vector<Limb> mask(table_.stride, ~Limb{0});
    for (std::size_t i = way; i < positions.size(); i += ways) {
      part.push_back(positions[i]);
      packing_.set(mask.data(), positions[i], 0);
    }
    std::optional<MaskIndex> index(std::in_place, table_, std::move(mask));
    if (part.size() > 1 && index->crowding() > kCrowded) {
      index.reset();
      add_parts(part, 2, counter);
      continue;
    }
    index->fill();
    if (part.size() == 1) index->make_cliques(counter);
    for (const std::size_t position : part) part_of_[position] = parts_.size();
    parts_.push_back({std::move(*index), part.size() == 1});
  }
}

// `difference` is the XOR of the first limbs, and lies within one letter. A real call from the
// bucket scan would push that loop's variables out of registers.
[[gnu::always_inline]] inline bool ChangeIndex::is_change(const Part& part, Limb difference,
                                                          WordId id, const Limb* key) const {
  if (table_.stride == 1) return difference != 0 && (difference & part.index.mask()[0]) == 0;
  return part.index.matches(table_.key(id), key) &&
         packing_.differ_in_one_letter(table_.key(id), key, table_.stride);
}

void ChangeIndex::neighbors(const Limb* key, WordId self, LinkBuffer& links) const {
  if (grid_) return grid_->neighbors(key, links.words);
  // The lambda copies these members, since the compiler cannot tell that adding a neighbour leaves
  // them alone.
  const auto scan = [&, keys = table_.keys.data(), first = table_.first, limb = *key,
                     packing = packing_](const Part& part, auto bucket, auto stride) {
    for (const WordId id : bucket) {
      const Limb difference = keys[(id - first) * stride] ^ limb;
      if (!packing.is_one_letter(difference)) [[likely]]
        continue;
      if (is_change(part, difference, id, key)) links.words.push_back(id);
    }
  };
  for (const Part& part : parts_) {
    const std::span<const WordId> bucket = part.index.bucket(key);
    if (part.single && bucket.size() >= kLargeClique) {
      part.index.collect(key, links);
      std::erase(links.words, self);
    } else {
      table_.stride == 1 ? scan(part, bucket, std::integral_constant<std::size_t, 1>())
                         : scan(part, bucket, table_.stride);
    }
  }
}

void ChangeIndex::fill_in(const Limb* key, std::size_t position, LinkBuffer& links) const {
  if (grid_) return grid_->fill_in(key, position, links.words);
  const Part& part = parts_[part_of_[position]];
  if (part.single) return part.index.collect(key, links);
  KeyBuffer others;  // NOLINT(*-member-init): only the limbs written below are read
  std::fill_n(others.begin(), table_.stride, ~Limb{0});
  packing_.set(others.data(), position, 0);
  for (const WordId id : part.index.bucket(key)) {
    Limb difference = 0;
    for (std::size_t i = 0; i < table_.stride; ++i) {
      difference |= (table_.key(id)[i] ^ key[i]) & others[i];
    }
    if (difference == 0) links.words.push_back(id);
  }
}

}  // namespace wordladder::detail
