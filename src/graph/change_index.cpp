#include "graph/change_index.hpp"

#include <algorithm>
#include <array>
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

void ChangeIndex::scan_bucket(const MaskIndex& index, const Limb* key,
                              std::vector<WordId>& words) const {
  if (table_.stride > 1) {
    for (const WordId id : index.bucket(key)) {
      const Limb* other = table_.key(id);
      if (index.matches(other, key) && packing_.differ_in_one_letter(other, key, table_.stride)) {
        words.push_back(id);
      }
    }
    return;
  }
  const Limb* keys = table_.keys.data();
  const WordId first = table_.first;
  const Limb word = *key;
  const Packing packing = packing_;
  for (const WordId id : index.bucket(key)) {
    // The test that seldom passes comes first, so the processor predicts it.
    const Limb difference = keys[id - first] ^ word;
    if (!packing.is_one_letter(difference)) [[likely]]
      continue;
    if (difference != 0 && (difference & index.mask()[0]) == 0) words.push_back(id);
  }
}

void ChangeIndex::neighbors(const Limb* key, LinkBuffer& links) const {
  if (grid_) return grid_->neighbors(key, links.words);
  for (const Part& part : parts_) {
    if (!part.single || part.index.bucket(key).size() < kLargeClique) {
      scan_bucket(part.index, key, links.words);
      continue;
    }
    const auto before = static_cast<std::ptrdiff_t>(links.words.size());
    part.index.collect(key, links);
    const auto is_itself = [&](WordId id) { return same_key(table_.key(id), key, table_.stride); };
    links.words.erase(std::remove_if(links.words.begin() + before, links.words.end(), is_itself),
                      links.words.end());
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

void ChangeIndex::for_each_clique(const TakeClique& take) const {
  if (grid_) return grid_->for_each_clique(take);
  const std::size_t stride = table_.stride;
  std::vector<Limb> keys;
  for (const Part& part : parts_) {
    if (part.single) {
      part.index.for_each_clique(take);
      continue;
    }
    const Limb mask = part.index.mask()[0];
    part.index.for_each_shared_bucket([&](std::span<const WordId> ids) {
      const Packing packing = packing_;
      // Nearly every pair is settled by its first limb, so those are gathered side by side.
      keys.resize(ids.size());
      for (std::size_t i = 0; i < ids.size(); ++i) keys[i] = *table_.key(ids[i]);
      for (std::size_t i = 0; i < ids.size(); ++i) {
        for (std::size_t j = i + 1; j < ids.size(); ++j) {
          const Limb difference = keys[i] ^ keys[j];
          if (!packing.is_one_letter(difference) || (difference & mask) != 0) [[likely]]
            continue;
          const Limb* a = table_.key(ids[i]);
          const Limb* b = table_.key(ids[j]);
          if (stride == 1 ||
              (part.index.matches(a, b) && packing_.differ_in_one_letter(a, b, stride))) {
            take(std::array{ids[i], ids[j]});
          }
        }
      }
    });
  }
}

}  // namespace wordladder::detail
