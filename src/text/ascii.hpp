// Byte-level tests for the syntax of files. None depends on the locale.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "common/strings.hpp"

namespace wordladder::detail {

inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_alnum(char c) { return is_digit(c) || is_upper(c) || is_lower(c); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_line_break(char c) { return c == '\n' || c == '\r'; }

inline bool has(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }
inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool has_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}

inline bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

}  // namespace wordladder::detail
