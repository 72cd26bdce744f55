// What Python calls the options of the table.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace wordladder::python {

// Gives Python's name for one of the table's, and the table's for one of Python's. Only a few
// differ by more than their dashes: `from` is a keyword, and `dict` is a type.
constexpr std::string_view other_name(std::string_view name) {
  constexpr auto kPairs = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"from", "start"}, {"to", "end"}, {"dict", "words"}});
  for (const auto& [one, other] : kPairs) {
    if (name == one || name == other) return name == one ? other : one;
  }
  return name;
}

inline std::string argument_for(std::string_view option) {
  std::string name(other_name(option));
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

}  // namespace wordladder::python
