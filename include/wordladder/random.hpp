// Random numbers that are the same on every platform.
#pragma once

#include <cstdint>
#include <limits>

namespace wordladder {

/// SplitMix64. The standard library's distributions differ between vendors, so a seed would not
/// name one puzzle everywhere.
class Random {
 public:
  using result_type = std::uint64_t;

  explicit Random(std::uint64_t seed) : state_(seed) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

  result_type operator()() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// Draws uniformly from 0 to `bound - 1`. `bound` must not be 0.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = (0 - bound) % bound;
    std::uint64_t bits = (*this)();
    while (bits < biased) bits = (*this)();
    return bits % bound;
  }

 private:
  std::uint64_t state_;
};

}  // namespace wordladder
