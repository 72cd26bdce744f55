#include "wordladder/count.hpp"

#include <charconv>

#include "text/ascii.hpp"
#include "wordladder/text.hpp"

namespace wordladder {

Count Count::parse(std::string_view digits) {
  if (!detail::all_digits(digits)) throw Error(in_quotes(digits) + " is not a whole number.");
  Count count;
  count.digits_ = digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return count;
}

std::optional<std::uint64_t> Count::to_uint64() const {
  std::uint64_t value = 0;
  const auto result = std::from_chars(digits_.data(), digits_.data() + digits_.size(), value);
  return result.ec == std::errc() ? std::optional(value) : std::nullopt;
}

}  // namespace wordladder
