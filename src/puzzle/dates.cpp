#include "puzzle/dates.hpp"

#include <charconv>

#include "base/strings.hpp"
#include "text/ascii.hpp"
#include "wordladder/error.hpp"

namespace wordladder::detail {

Day parse_day(std::string_view date) {
  const auto field = [&](std::size_t at, std::size_t size) {
    unsigned value = 0;
    const std::string_view digits = date.substr(at, size);
    if (all_digits(digits)) std::from_chars(digits.data(), digits.data() + size, value);
    return value;
  };
  if (date.size() == 10 && date[4] == '-' && date[7] == '-' && field(0, 4) > 0) {
    namespace chrono = std::chrono;
    const auto day = chrono::year(static_cast<int>(field(0, 4))) / chrono::month(field(5, 2)) /
                     chrono::day(field(8, 2));
    if (day.ok()) return day;
  }
  throw Error(in_quotes(date) + " is not a date. Write it as year-month-day: 2027-01-31.");
}

std::string day_text(Day day) {
  constexpr unsigned kLeadingOne = 100'000'000;  // It keeps the zeros of an early year.
  const std::chrono::year_month_day date(day);
  const auto year = static_cast<unsigned>(int{date.year()});
  const unsigned digits = (year * 100 + unsigned{date.month()}) * 100 + unsigned{date.day()};
  return std::to_string(kLeadingOne + digits).substr(1).insert(6, "-").insert(4, "-");
}

}  // namespace wordladder::detail
