// A merge sort that profits from order already present.
//
// Real lists are sorted, or are two sorted runs (names, then words), or follow a locale's order,
// which differs from code-point order only locally. Each merge first trims the ends that are
// already in place, so all of these take about one pass.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace wordladder::detail {

template <class T, class Less>
void run_sort(T* first, T* last, Less less, std::vector<T>& spare) {
  constexpr std::ptrdiff_t kShortRun = 16;
  if (last - first <= kShortRun) {
    for (T* next = first; next < last; ++next) {
      const T moving = *next;
      T* hole = next;
      for (; hole > first && less(moving, hole[-1]); --hole) *hole = hole[-1];
      *hole = moving;
    }
    return;
  }
  T* right = first + (last - first) / 2;
  run_sort(first, right, less, spare);
  run_sort(right, last, less, spare);
  if (!less(*right, right[-1])) return;

  T* out = std::upper_bound(first, right, *right, less);
  spare.assign(out, right);
  for (const T& left : spare) {
    while (right < last && less(*right, left)) *out++ = *right++;
    *out++ = left;
  }
}

template <class T, class Less>
void run_sort(std::vector<T>& items, Less less) {
  if (std::is_sorted(items.begin(), items.end(), less)) return;
  std::vector<T> spare;
  run_sort(items.data(), items.data() + items.size(), less, spare);
}

}  // namespace wordladder::detail
