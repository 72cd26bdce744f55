// Packs a word's letter codes into 64-bit limbs.
//
// The first letter takes the highest bits, so comparing limbs compares words. "Differs in one
// letter" is an XOR and a shift. A letter takes 8 bits, or 16 or 32 in a large alphabet.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "wordladder/text.hpp"

namespace wordladder::detail {

using Limb = std::uint64_t;
using Code = std::uint32_t;

// Pads a key's last limb, and stands for a letter that the alphabet lacks.
inline constexpr Code kNoLetter = 0;

// Room for any word, even with a letter added.
using KeyBuffer = std::array<Limb, (kMaxLetters + 1) / 2>;

class Packing {
 public:
  static Packing for_largest(Code code) {
    if (code <= 0xFF) return Packing(3);
    return Packing(code <= 0xFFFF ? 4 : 5);
  }

  [[nodiscard]] unsigned bits() const { return 1U << log_bits_; }
  [[nodiscard]] Code largest() const { return static_cast<Code>((Limb{1} << bits()) - 1); }
  [[nodiscard]] std::size_t limbs(std::size_t letters) const {
    return ((letters << log_bits_) + 63) / 64;
  }

  [[nodiscard]] Code get(const Limb* key, std::size_t position) const {
    return static_cast<Code>(key[limb_of(position)] >> shift_of(position)) & largest();
  }

  void set(Limb* key, std::size_t position, Code code) const {
    Limb& limb = key[limb_of(position)];
    limb = (limb & ~(Limb{largest()} << shift_of(position))) | (Limb{code} << shift_of(position));
  }

  // Writes the key whose letter at each position is `code_at(position)`.
  template <class CodeAt>
  void pack(Limb* key, std::size_t letters, CodeAt code_at) const {
    std::fill_n(key, limbs(letters), 0);
    for (std::size_t p = 0; p < letters; ++p) key[limb_of(p)] |= Limb{code_at(p)} << shift_of(p);
  }

  // Whether the bits of `difference`, the XOR of two limbs, all lie within one letter. It is true
  // for 0.
  [[nodiscard]] bool is_one_letter(Limb difference) const {
    const auto lowest = static_cast<unsigned>(std::countr_zero(difference | Limb{1} << 63));
    return (difference >> (lowest & ~(bits() - 1))) <= largest();
  }

  [[nodiscard]] bool differ_in_one_letter(const Limb* a, const Limb* b, std::size_t size) const {
    bool found = false;
    for (std::size_t i = 0; i < size; ++i) {
      const Limb difference = a[i] ^ b[i];
      if (difference == 0) continue;
      if (found || !is_one_letter(difference)) return false;
      found = true;
    }
    return found;
  }

  [[nodiscard]] std::size_t differing_letters(const Limb* a, const Limb* b,
                                              std::size_t letters) const {
    std::size_t count = 0;
    for (std::size_t p = 0; p < letters; ++p) count += get(a, p) != get(b, p) ? 1 : 0;
    return count;
  }

 private:
  explicit Packing(unsigned log_bits) : log_bits_(log_bits) {}
  [[nodiscard]] std::size_t limb_of(std::size_t position) const {
    return (position << log_bits_) / 64;
  }
  [[nodiscard]] unsigned shift_of(std::size_t position) const {
    return 64 - bits() - static_cast<unsigned>((position << log_bits_) % 64);
  }

  unsigned log_bits_;
};

// Calls `run` with the number of limbs in a key. The usual ones are constants, so that a loop over
// keys stays in registers.
template <class Run>
void with_stride(std::size_t stride, Run run) {
  if (stride == 1) return run(std::integral_constant<std::size_t, 1>());
  if (stride == 2) return run(std::integral_constant<std::size_t, 2>());
  run(stride);
}

// Unlike `std::equal`, this does not become a call to `memcmp` for one or two limbs.
inline bool same_key(const Limb* a, const Limb* b, std::size_t size) {
  Limb difference = 0;
  for (std::size_t i = 0; i < size; ++i) difference |= a[i] ^ b[i];
  return difference == 0;
}

}  // namespace wordladder::detail
