// Rounds without the maths library, which takes a tenth of a whole query's time to load.
#pragma once

namespace wordladder::detail {

// As `std::llround`, for a number that is not negative.
constexpr long long rounded(double number) {
  const auto whole = static_cast<long long>(number);
  return whole + (number - static_cast<double>(whole) >= 0.5 ? 1 : 0);
}

}  // namespace wordladder::detail
