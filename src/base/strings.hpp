// String helpers that the library and the command line share. None depends on the locale.
#pragma once

#include <algorithm>
#include <concepts>
#include <numeric>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "wordladder/error.hpp"

namespace wordladder::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + 32) : c; }

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string lowered(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), to_lower);
  return result;
}

// Visits the trimmed, non-empty pieces between any of `separators`.
template <class Visit>
void for_each_piece(std::string_view text, std::string_view separators, Visit visit) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto piece = trim(text.substr(0, end)); !piece.empty()) visit(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

inline std::vector<std::string_view> pieces(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> result;
  for_each_piece(text, separators, [&](std::string_view piece) { result.push_back(piece); });
  return result;
}

// `names` stand between spaces or bars.
inline bool is_among(std::string_view name, std::string_view names) {
  const std::vector<std::string_view> each = pieces(names, " |");
  return std::find(each.begin(), each.end(), name) != each.end();
}

template <class Strings>
std::string joined(const Strings& parts, std::string_view separator) {
  std::string result;
  bool first = true;
  for (const auto& part : parts) {
    if (!first) result += separator;
    result += part;
    first = false;
  }
  return result;
}

// Puts commas in the number that `text` starts with: "1,234,567".
inline std::string grouped(std::string text) {
  const std::size_t digits = std::min(text.find(' '), text.size());
  for (std::size_t end = digits; end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

// "1 step", "2000 steps".
std::string plural(std::integral auto number, std::string_view noun) {
  return std::to_string(number) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

// "2,000 steps".
std::string counted(std::integral auto number, std::string_view noun) {
  return grouped(plural(number, noun));
}

// Levenshtein's distance between two sequences of letters.
template <class Letters>
std::size_t edit_distance(const Letters& a, const Letters& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 0; i < a.size(); ++i) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t changed = diagonal + (a[i] == b[j] ? 0 : 1);
      diagonal = std::exchange(row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, changed}));
    }
  }
  return row.back();
}

// "cannot read words.txt: Permission denied." `code` is a value of `errno`.
inline FileError cannot(std::string_view verb, const std::string& name, int code) {
  const std::string cause = std::generic_category().message(code);
  return {"cannot " + std::string(verb) + " " + name + ": " + cause + ".", code};
}

}  // namespace wordladder::detail
