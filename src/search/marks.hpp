// A small number for each of many items, all of which can be forgotten in constant time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "graph/links.hpp"

namespace wordladder::detail {

class Marks {
 public:
  // Unmarks every item, and makes room for `items`. Marks are stored above a floor, which rises.
  void reset(std::size_t items) {
    if (items > stored_.size()) stored_.resize(items);
    floor_ = ceiling_;
    if (floor_ > std::numeric_limits<std::uint32_t>::max() / 2) {
      std::fill(stored_.begin(), stored_.end(), 0);
      floor_ = ceiling_ = 1;
    }
  }

  [[nodiscard]] bool has(std::uint32_t item) const { return stored_[item] >= floor_; }

  // Past every mark that was set, if the item has none.
  [[nodiscard]] std::uint32_t get(std::uint32_t item) const { return stored_[item] - floor_; }

  void set(std::uint32_t item, std::uint32_t mark) {
    stored_[item] = floor_ + mark;
    ceiling_ = std::max(ceiling_, floor_ + mark + 1);
  }

  // For items that cannot be counted beforehand.
  void make_room_for(std::uint32_t item) {
    if (item >= stored_.size()) stored_.resize(std::size_t{item} * 2 + 1);
  }

 private:
  std::vector<std::uint32_t> stored_;
  std::uint32_t floor_ = 1;
  std::uint32_t ceiling_ = 1;
};

// Visits a word's neighbours, but for those in cliques that `opened` has seen before.
template <class Visit>
void for_each_new_link(const Links& links, Marks& opened, Visit visit) {
  for (const WordId id : links.words) visit(id);
  for (const Clique& clique : links.cliques) {
    opened.make_room_for(clique.id);
    if (opened.has(clique.id)) continue;
    opened.set(clique.id, 0);
    for (const WordId id : clique.members) visit(id);
  }
}

}  // namespace wordladder::detail
