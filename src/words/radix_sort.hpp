// Sorts short keys that are in no order, where comparing them would be mispredicted half of the
// time.
#pragma once

#include <cstring>
#include <numeric>
#include <vector>

#include "words/packing.hpp"

namespace wordladder::detail {

// `keys` has `stride` limbs for each word.
inline bool is_shuffled(const std::vector<Limb>& keys, std::size_t stride) {
  constexpr std::size_t kSample = 256;
  if (keys.size() < kSample * stride) return false;
  std::size_t descents = 0;
  for (std::size_t i = stride, gap = keys.size() / stride / kSample * stride; i < keys.size();
       i += gap)
    descents += std::size_t{keys[i] < keys[i - stride]};
  return descents >= kSample / 4;
}

// Sorts by digits, from the last byte to the first. A digit holds only the bits that vary among the
// keys. The letters a to z vary in five bits, so two of them make one digit.
template <std::size_t Stride>
void radix_sort(std::vector<Limb>& keys) {
  constexpr int kWidestDigit = 11;
  std::vector<Limb> dealt(keys.size());
  std::vector<std::uint32_t> starts;
  for (std::size_t limb = Stride; limb-- > 0;) {
    Limb varying = 0;
    for (std::size_t at = limb; at < keys.size(); at += Stride) varying |= keys[at] ^ keys[limb];
    while (varying != 0) {
      const int shift = std::countr_zero(varying) / 8 * 8;
      const Limb low = varying >> shift & 0xFF;
      Limb high = varying >> shift & 0xFF00;
      const int gap = 8 - static_cast<int>(std::bit_width(low));
      if (high >> gap >> kWidestDigit != 0) high = 0;
      const auto digit = [=](Limb key) {
        return (key >> shift & low) | (key >> shift & high) >> gap;
      };
      starts.assign(digit(varying) + 2, 0);
      for (std::size_t at = limb; at < keys.size(); at += Stride) ++starts[digit(keys[at]) + 1];
      std::partial_sum(starts.begin(), starts.end(), starts.begin());
      for (std::size_t at = 0, size = keys.size(); at < size; at += Stride)
        std::memcpy(&dealt[starts[digit(keys[at + limb])]++ * Stride], &keys[at], Stride * 8);
      keys.swap(dealt);
      varying &= ~((low | high) << shift);
    }
  }
}

}  // namespace wordladder::detail
