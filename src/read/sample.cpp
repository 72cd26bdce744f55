#include "read/sample.hpp"

#include <algorithm>

#include "read/cells.hpp"
#include "text/spelling.hpp"

namespace wordladder::detail {

std::vector<SampleLine> sample_of(const Input& input) {
  constexpr std::size_t kMostLines = 128;
  constexpr std::size_t kMostBytes = 1 << 16;
  std::vector<SampleLine> sample;
  sample.reserve(kMostLines);
  LineCursor cursor(input.text, input.name);
  std::size_t bytes = 0;
  std::string_view rest = cursor.rest();
  for (std::string_view line; sample.size() < kMostLines && bytes < kMostBytes && cursor.next(line);
       rest = cursor.rest()) {
    if (is_comment(line)) continue;
    const bool rule = line.size() >= 3 && line.find_first_not_of("-=_ ") == std::string_view::npos;
    if (is_empty_row(line) || rule) {
      if (!sample.empty()) sample.back().ends_paragraph = true;
      continue;
    }
    line = without_comment(line);
    line = line.substr(0, line.find_last_not_of(" \t,;") + 1);
    sample.push_back({line, rest, cursor.number()});
    bytes += line.size();
  }
  return sample;
}

bool has_several_parts(std::string_view line) {
  return std::any_of(line.begin(), line.end(), [](char c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|';
  });
}

std::string_view headword_of(std::string_view line) {
  std::string_view word = line.substr(0, line.find_first_of(" \t"));
  if (word.size() < line.size() && word.ends_with(':')) word.remove_suffix(1);
  return word;
}

bool has_upper_case_headword(std::string_view line) {
  const std::string_view word = headword_of(line);
  const std::string_view rest = line.substr(word.size());
  if (rest.empty() || has_any(word, ",;|0123456789") || !casing_of(word).all_upper()) return false;
  return casing_of(rest).has_lower || has_any(rest, "[(");
}

bool is_definition(std::string_view line) {
  if (has_upper_case_headword(line)) return true;
  const std::string_view word = headword_of(line);
  const std::string_view rest = trim(line.substr(word.size()));
  if (has_any(word, ",;|") || is_number(word)) return false;
  const auto starts = [&](std::string_view mark) { return rest.starts_with(mark); };
  if (starts(":") || starts("= ")) return !is_number(trim(rest.substr(1)));
  return starts("- ") || starts("-- ") || starts("–") || starts("—") || starts("(") || starts("[");
}

bool is_word_with_numbers(std::string_view line) {
  Cells cells;
  split_at_numbers(line, cells);
  std::size_t words = 0;
  for (const std::string& cell : cells) {
    if (has_any(cell, ";|") || cell.ends_with(',')) return false;
    if (is_number(cell)) continue;
    if (has(cell, ',') || std::count(cell.begin(), cell.end(), ' ') > 1) return false;
    ++words;
  }
  return words > 0 && words < cells.size();
}

bool is_prose(std::string_view line) {
  const auto words = pieces(line, " ,;\t");
  if (!has(line, ' ') || same_length(words)) return false;
  const Casing casing = casing_of(line);
  const bool has_digit = std::any_of(line.begin(), line.end(), is_digit);
  return has_any(line, ".:()!") || (casing.starts_upper && casing.has_lower) ||
         (has_digit && (casing.has_upper || casing.has_lower));
}

}  // namespace wordladder::detail
