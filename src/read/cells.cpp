#include "read/cells.hpp"

#include <algorithm>
#include <cmath>

#include "text/ascii.hpp"

namespace wordladder::detail {

bool split_cells(std::string_view line, std::string_view separators, Cells& cells) {
  cells.clear();
  for (std::size_t at = 0;; ++at) {
    std::string& cell = cells.emplace_back();
    while (at < line.size() && line[at] == ' ' && !has(separators, ' ')) ++at;
    if (at < line.size() && line[at] == '"') {
      for (++at;; ++at) {
        if (at == line.size()) return false;
        if (line[at] == '"' && (++at == line.size() || line[at] != '"')) break;
        cell += line[at];
      }
    }
    const std::size_t end = std::min(line.find_first_of(separators, at), line.size());
    cell += line.substr(at, end - at);
    if (const auto trimmed = trim(cell); trimmed.size() != cell.size()) cell = std::string(trimmed);
    if (end == line.size()) return true;
    at = end;
  }
}

void split_at_numbers(std::string_view line, Cells& cells) {
  cells.clear();
  bool in_phrase = false;
  for_each_piece(line, " \t", [&](std::string_view piece) {
    const bool number = is_number(piece);
    if (in_phrase && !number) {
      cells.back().append(" ").append(piece);
    } else {
      cells.emplace_back(without_quotes(piece));
    }
    in_phrase = !number;
  });
}

bool is_comment(std::string_view line) {
  line = trim(line);
  if (line.starts_with("//") || line.starts_with("```")) return true;
  // `#,word` heads a table, and `#️⃣` is an emoji.
  return line.starts_with('#') && !line.starts_with("#,") && !line.starts_with("#;") &&
         !line.starts_with("#\uFE0F");
}

std::string_view without_comment(std::string_view line) {
  for (auto at = line.find('#', 1); at != std::string_view::npos; at = line.find('#', at + 1)) {
    if (is_space(line[at - 1])) return trim(line.substr(0, at));
  }
  return trim(line);
}

std::string_view without_marker(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "-\t", "•", "– "}) {
    if (line.starts_with(bullet)) return trim(line.substr(bullet.size()));
  }
  const std::size_t first = line.starts_with('(') ? 1 : 0;
  const std::size_t end = line.find_first_not_of("0123456789", first);
  if (end == first || end == std::string_view::npos || end + 1 == line.size()) return line;
  const bool marked = has(".):", line[end]) && !is_digit(line[end + 1]);
  return marked ? trim(line.substr(end + 1)) : line;
}

std::string_view without_quotes(std::string_view entry) {
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : {Pair{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}) {
    const std::size_t marks = open.size() + close.size();
    if (entry.size() >= marks && entry.starts_with(open) && entry.ends_with(close)) {
      return trim(entry.substr(open.size(), entry.size() - marks));
    }
  }
  return entry;
}

bool is_empty_row(std::string_view line) {
  return line.find_first_not_of(" \t,;|\"\x1A") == std::string_view::npos;
}

bool is_number(std::string_view cell) { return parse_number(cell, '\0').has_value(); }

std::optional<double> parse_number(std::string_view cell, char decimal_mark) {
  if (cell.ends_with('%')) cell = trim(cell.substr(0, cell.size() - 1));
  const double sign = cell.starts_with('-') ? -1 : 1;
  if (cell.starts_with('-') || cell.starts_with('+')) cell.remove_prefix(1);

  double digits = 0;
  int exponent = 0;
  bool seen_digit = false;
  bool in_fraction = false;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    const char c = cell[at];
    if (is_digit(c)) {
      digits = digits * 10 + (c - '0');
      exponent -= in_fraction ? 1 : 0;
      seen_digit = true;
    } else if (c == decimal_mark && c != '\0') {
      in_fraction = true;
    } else if (seen_digit && to_lower(c) == 'e') {
      const std::string_view power = cell.substr(at + 1);
      if (power.empty() || power.size() > 4 ||
          !all_digits(power.substr(is_digit(power[0]) ? 0 : 1)) ||
          !(is_digit(power[0]) || has("+-", power[0]))) {
        return std::nullopt;
      }
      exponent += std::stoi(std::string(power));
      break;
    } else if (!has(".,' _\xC2\xA0\xE2\x80\xAF", c)) {  // With no-break spaces, which group digits.
      return std::nullopt;
    }
  }
  if (!seen_digit) return std::nullopt;
  // Not `std::pow`, which would make every run load the maths library.
  double scale = 1;
  for (int i = std::min(std::abs(exponent), 400); i > 0; --i) scale *= 10;
  const double value = exponent < 0 ? digits / scale : digits * scale;
  return std::isnan(value) ? 0 : sign * value;
}

}  // namespace wordladder::detail
