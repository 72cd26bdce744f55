// Sorts by a small number, in linear time.
#pragma once

#include <numeric>
#include <vector>

namespace wordladder::detail {

// Appends `items` to `sorted` in the order of their keys, which are below `keys`. Ties keep their
// order.
template <class T>
void append_sorted(std::vector<T>& sorted, const auto& items, std::size_t keys, auto key_of) {
  std::vector<std::size_t> places(keys + 1);
  places[0] = sorted.size();
  for (const T item : items) ++places[key_of(item) + 1];
  std::partial_sum(places.begin(), places.end(), places.begin());
  sorted.resize(places.back());
  for (const T item : items) sorted[places[key_of(item)]++] = item;
}

}  // namespace wordladder::detail
