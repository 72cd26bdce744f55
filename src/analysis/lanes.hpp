// What a sweep knows of one word: a lane for each of its sources, all in one cache line. A lane is
// zero until its source has reached the word.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace wordladder::detail {

// The compiler maps this to whatever vector instructions the processor has.
using Vector = std::uint64_t __attribute__((vector_size(32)));

[[gnu::always_inline]] inline bool is_zero(const Vector& bits) {
  return (bits[0] | bits[1] | bits[2] | bits[3]) == 0;
}

// A lane is one bit.
struct alignas(64) BitLanes {
  static constexpr std::size_t kSize = 512;

  std::array<Vector, 2> parts{};

  [[nodiscard]] std::uint32_t operator[](std::size_t lane) const {
    std::uint64_t word = 0;
    std::memcpy(&word, reinterpret_cast<const char*>(parts.data()) + lane / 64 * 8, 8);
    return word >> lane % 64 & 1;
  }
  void set(std::size_t lane) { parts[lane / 256][lane / 64 % 4] |= std::uint64_t{1} << lane % 64; }

  void operator+=(const BitLanes& other) {
    parts[0] |= other.parts[0];
    parts[1] |= other.parts[1];
  }
  // Clears the lanes that `other` has.
  void keep_new_to(const BitLanes& other) {
    parts[0] &= ~other.parts[0];
    parts[1] &= ~other.parts[1];
  }
  [[nodiscard]] bool empty() const { return is_zero(parts[0] | parts[1]); }

  [[nodiscard]] std::uint64_t count() const {
    std::uint64_t sum = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kSize / 64; ++i) sum += std::popcount(parts[i / 4][i % 4]);
    return sum;
  }
};

// A lane is the number of shortest ladders from its source.
template <class Number>
struct alignas(64) CountLanes {
  static constexpr std::size_t kSize = 64 / sizeof(Number);

  // NOLINTNEXTLINE(modernize-use-using): with `using`, GCC drops the attribute in a template.
  typedef Number Part __attribute__((vector_size(32)));
  Part parts[2]{};  // NOLINT(*-avoid-c-arrays): so would `std::array`.

  [[nodiscard]] Number operator[](std::size_t lane) const {
    return parts[lane / (kSize / 2)][lane % (kSize / 2)];
  }
  void set(std::size_t lane) { parts[lane / (kSize / 2)][lane % (kSize / 2)] = 1; }

  void operator+=(const CountLanes& other) {
    parts[0] += other.parts[0];
    parts[1] += other.parts[1];
  }
  void keep_new_to(const CountLanes& other) {
    parts[0] = other.parts[0] == 0 ? parts[0] : 0;
    parts[1] = other.parts[1] == 0 ? parts[1] : 0;
  }
  [[nodiscard]] bool empty() const {
    return is_zero(reinterpret_cast<Vector>(parts[0]) | reinterpret_cast<Vector>(parts[1]));
  }
};

}  // namespace wordladder::detail
