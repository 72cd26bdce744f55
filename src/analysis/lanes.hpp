// What a sweep knows of one word: a lane for each of its sources, all in one cache line. A lane is
// zero until its source has reached the word.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace wordladder::detail {

// The compiler maps these vectors to the processor's own, such as AVX2 or NEON. If they were wider
// than those, it would compare them one lane at a time.
#if defined(__x86_64__)
inline constexpr std::size_t kVectorBytes = 32;
#else
inline constexpr std::size_t kVectorBytes = 16;
#endif
inline constexpr std::size_t kParts = 64 / kVectorBytes;

using Vector = std::uint64_t __attribute__((vector_size(kVectorBytes)));

template <class Number>
struct alignas(64) CacheLine {
  // NOLINTNEXTLINE(modernize-use-using): with `using`, GCC drops the attribute in a template.
  typedef Number Part __attribute__((vector_size(kVectorBytes)));
  Part parts[kParts]{};  // NOLINT(*-avoid-c-arrays): so would `std::array`.

  [[nodiscard]] Number get(std::size_t place) const {
    Number number = 0;
    std::memcpy(&number, reinterpret_cast<const char*>(parts) + place * sizeof number,
                sizeof number);
    return number;
  }
  void put(std::size_t place, Number number) {
    std::memcpy(reinterpret_cast<char*>(parts) + place * sizeof number, &number, sizeof number);
  }

  [[nodiscard]] bool empty() const {
    Vector any{};
    for (const Part& part : parts) any |= reinterpret_cast<Vector>(part);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < kVectorBytes / sizeof bits; ++i) bits |= any[i];
    return bits == 0;
  }
};

// A lane is one bit.
struct BitLanes : CacheLine<std::uint64_t> {
  static constexpr std::size_t kSize = 512;
  static constexpr std::uint32_t kExactBelow = UINT32_MAX;  // It keeps no count to be wrong.

  [[nodiscard]] std::uint32_t operator[](std::size_t lane) const {
    return get(lane / 64) >> lane % 64 & 1;
  }
  void set(std::size_t lane) { put(lane / 64, get(lane / 64) | std::uint64_t{1} << lane % 64); }

  void operator+=(const BitLanes& other) {
    for (std::size_t k = 0; k < kParts; ++k) parts[k] |= other.parts[k];
  }
  // Clears the lanes that `other` has.
  void keep_new_to(const BitLanes& other) {
    for (std::size_t k = 0; k < kParts; ++k) parts[k] &= ~other.parts[k];
  }

  // Eight lanes to a byte, from its lowest bit.
  [[nodiscard]] std::array<std::uint8_t, kSize / 8> bytes() const {
    std::array<std::uint8_t, kSize / 8> all{};
    for (std::size_t i = 0; i < kSize / 64; ++i) {
      for (std::size_t k = 0; k < 8; ++k)
        all[8 * i + k] = static_cast<std::uint8_t>(get(i) >> 8 * k);
    }
    return all;
  }

  // Visits the lanes that are set.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < kSize / 64; ++i) {
      for (std::uint64_t bits = get(i); bits != 0; bits &= bits - 1)
        visit(64 * i + static_cast<std::size_t>(std::countr_zero(bits)));
    }
  }

  [[nodiscard]] std::uint64_t count() const {
    std::uint64_t sum = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kSize / 64; ++i) sum += std::popcount(get(i));
    return sum;
  }
};

// A lane is the number of shortest ladders from its source. A byte stops at 255, and a float is
// rounded from 2^24 on.
template <class Number>
struct CountLanes : CacheLine<Number> {
  using CacheLine<Number>::parts;

  static constexpr std::size_t kSize = 64 / sizeof(Number);
  static constexpr std::uint32_t kExactBelow = std::is_integral_v<Number> ? 255 : 1 << 24;

  [[nodiscard]] std::uint32_t operator[](std::size_t lane) const {
    return static_cast<std::uint32_t>(std::min(this->get(lane), Number{kExactBelow}));
  }
  void set(std::size_t lane) { this->put(lane, 1); }

  void operator+=(const CountLanes& other) {
    for (std::size_t k = 0; k < kParts; ++k) {
      if constexpr (std::is_integral_v<Number>) {
        const auto room = ~other.parts[k];
        parts[k] = parts[k] < room ? parts[k] : room;
      }
      parts[k] += other.parts[k];
    }
  }
  void keep_new_to(const CountLanes& other) {
    for (std::size_t k = 0; k < kParts; ++k) parts[k] = other.parts[k] == 0 ? parts[k] : 0;
  }
};

}  // namespace wordladder::detail
