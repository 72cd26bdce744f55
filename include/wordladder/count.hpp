// Exact counts of ladders.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wordladder {

/// A whole number of any size: ladders can outnumber 2^64 in a list of a few hundred words.
class Count {
 public:
  Count(std::uint64_t value = 0)  // NOLINT(google-explicit-constructor): `ladders[3]`
      : digits_(std::to_string(value)) {}

  /// Throws `Error` unless `digits` is a decimal number without a sign.
  static Count parse(std::string_view digits);

  [[nodiscard]] const std::string& to_string() const { return digits_; }

  /// Returns nothing if the value does not fit in 64 bits.
  [[nodiscard]] std::optional<std::uint64_t> to_uint64() const;

  friend bool operator==(const Count&, const Count&) = default;
  friend std::strong_ordering operator<=>(const Count& a, const Count& b) {
    if (a.digits_.size() != b.digits_.size()) return a.digits_.size() <=> b.digits_.size();
    return a.digits_.compare(b.digits_) <=> 0;
  }

 private:
  std::string digits_;
};

}  // namespace wordladder
