// Folds and packs a word of the letters A to Z, eight at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "words/packing.hpp"

namespace wordladder::detail {

template <class Unsigned>
Limb load_first_highest(const char* bytes) {
  Unsigned value = 0;
  std::memcpy(&value, bytes, sizeof value);
  if constexpr (std::endian::native == std::endian::big)
    return Limb{value} << (64 - 8 * sizeof value);
  return __builtin_bswap64(value);
}

// Loads a word of four to eight bytes. The two loads overlap rather than run past its end.
inline Limb load_short_word(std::string_view word) {
  const std::size_t beyond = word.size() - 4;
  return load_first_highest<std::uint32_t>(word.data()) |
         load_first_highest<std::uint32_t>(&word[beyond]) >> (8 * beyond);
}

// Writes the key of a word of A to Z, in 8-bit codes. Returns false if the word has any other
// character, or fewer than four.
inline bool pack_ascii_letters(std::string_view word, Limb* key) {
  constexpr Limb kEachByte = 0x0101010101010101;
  const std::size_t size = word.size();
  if (size < 4 || size > kMaxLetters) return false;
  Limb strays = 0;
  const auto fold = [&](Limb bytes, Limb used) {
    const Limb lower = (bytes | kEachByte * 0x20) & used;
    // Each sum carries into a byte's top bit exactly when the byte passes one end of a to z.
    strays |=
        (bytes | ~(lower + kEachByte * (0x80 - 'a')) | (lower + kEachByte * (0x7F - 'z'))) & used;
    return lower;
  };
  if (size <= 8) {
    *key = fold(load_short_word(word), ~Limb{0} << (64 - 8 * size));
  } else {
    std::size_t at = 0;
    for (; at + 8 < size; at += 8) *key++ = fold(load_first_highest<Limb>(&word[at]), ~Limb{0});
    const std::size_t unused = 64 - 8 * (size - at);
    *key = fold(load_first_highest<Limb>(&word[size - 8]) << unused, ~Limb{0} << unused);
  }
  return (strays & kEachByte * 0x80) == 0;
}

}  // namespace wordladder::detail
