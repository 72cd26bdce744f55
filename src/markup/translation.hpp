// What the three translations share.
#pragma once

#include <algorithm>
#include <cstddef>

#include "base/system/loading.hpp"
#include "markup/markup.hpp"

namespace wordladder::detail {

inline constexpr std::size_t kMostNested = 64;

// `line` counts from 1.
inline std::string fault_at(std::size_t line, const std::string& sentence) {
  return std::string(line - 1, '\n') + '\0' + sentence;
}

inline std::string not_installed(const std::string& format, const std::string& package) {
  return fault_at(1,
                  format + " is read by a library that is not installed. Install " + package + ".");
}

// Gives the line breaks that take a result on to a later line.
class LineKeeper {
 public:
  std::string breaks_to(std::size_t line) {
    const std::size_t count = line - std::min(line, line_);
    line_ += count;
    return std::string(count, '\n');  // NOLINT(*-braced-init-list)
  }

 private:
  std::size_t line_ = 1;
};

inline std::string as_json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '\n' || c == '\r' || c == '\0' ? ' ' : c;
  }
  return quoted + '"';
}

}  // namespace wordladder::detail
