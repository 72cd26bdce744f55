// Days as "2027-01-31".
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace wordladder::detail {

using Day = std::chrono::sys_days;

// Throws `Error` for any other text.
Day parse_day(std::string_view date);
std::string day_text(Day day);

}  // namespace wordladder::detail
