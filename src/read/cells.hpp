// Splits a line of a list into its parts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder::detail {

using Cells = std::vector<std::string>;

// Splits at any of `separators`, honouring double quotes as CSV does, and trims each cell. Returns
// false if the line ends inside quotes.
bool split_cells(std::string_view line, std::string_view separators, Cells& cells);

// Splits `new york 1200` into numbers and the phrases between them.
void split_at_numbers(std::string_view line, Cells& cells);

bool is_comment(std::string_view line);
std::string_view without_comment(std::string_view line);

// Drops a leading `12.`, `12)` or bullet.
std::string_view without_marker(std::string_view line);

std::string_view without_quotes(std::string_view entry);

// Whether the line has nothing but separators, as a spreadsheet's empty row.
bool is_empty_row(std::string_view line);

// Digits with any usual sign, grouping, decimal mark, exponent or per cent sign.
bool is_number(std::string_view cell);

// `decimal_mark` is '.' or ','; any other mark groups digits.
std::optional<double> parse_number(std::string_view cell, char decimal_mark);

// Whether the pieces all have the same number of code points.
template <class Strings>
bool same_length(const Strings& parts) {
  std::size_t common = 0;
  for (const auto& part : parts) {
    std::size_t length = 0;
    for (const char c : part) length += (static_cast<unsigned char>(c) & 0xC0) != 0x80 ? 1 : 0;
    if (length == 0) continue;
    if (common != 0 && length != common) return false;
    common = length;
  }
  return true;
}

}  // namespace wordladder::detail
