// Byte-level tests for the syntax of files. None depends on the locale.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string_view>

#include "base/strings.hpp"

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
// A string literal is short, so an inline loop is quicker than a call.
template <std::size_t Size>
constexpr bool has(const char (&set)[Size], char c) {  // NOLINT(*-avoid-c-arrays)
  bool found = false;
  for (std::size_t i = 0; i + 1 < Size; ++i) found |= set[i] == c;
  return found;
}

// `find_first_of` would call `memchr` for each byte of `text`.
inline std::size_t find_any(std::string_view text, std::string_view set) {
  std::array<std::uint64_t, 4> bits{};
  for (const char c : set) bits[(c >> 6) & 3] |= std::uint64_t{1} << (c & 63);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((bits[(text[at] >> 6) & 3] >> (text[at] & 63) & 1) != 0) return at;
  }
  return kNowhere;
}
inline bool has_any(std::string_view text, std::string_view set) {
  return find_any(text, set) != kNowhere;
}

inline bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    // Most choices differ in the first byte, so this is quicker than `memcmp`.
    if (std::equal(text.begin(), text.end(), choice.begin(), choice.end(), std::equal_to()))
      return true;
  }
  return false;
}

}  // namespace wordladder::detail
