#include "read/rows.hpp"

#include <array>
#include <charconv>
#include <cstdlib>

#include "text/spelling.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// For text that starts with a quotation mark.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"', 1);
  while (at != kNowhere && text.substr(at + 1, 1) == "\"") at = text.find('"', at + 2);
  return at;
}

std::size_t line_end(std::string_view text, std::size_t from) {
  while (from < text.size() && !is_line_break(text[from])) ++from;
  return from;
}

}  // namespace

bool RowCursor::next() {
  if (rest.empty()) return false;
  row = rest.substr(0, line_end(rest, 0));
  quotes = Quotes::closed;
  for (std::size_t at = separators_.empty() ? kNowhere : row.find('"'); at != kNowhere;
       at = row.find('"', at + 1)) {
    const std::size_t before = row.substr(0, at).find_last_not_of(' ');
    if (before != kNowhere && !has(separators_, row[before])) continue;
    const std::string_view ahead = rest.substr(at, kMaxLineBytes);
    const std::size_t size = closing_quote(ahead);
    if (size == kNowhere || at + size > row.size()) {
      if (is_comment(row, separators_)) break;
      const std::size_t after = size == kNowhere ? size : ahead.find_first_not_of(' ', size + 1);
      // Tab-separated files often quote nothing, and then a quotation mark is just text.
      if (((before == kNowhere ? separators_ == "\t" : row[before] == '\t') &&
           has(ahead.substr(0, size), '\t')) ||
          (after != kNowhere && !is_line_break(ahead[after]) && !has(separators_, ahead[after]))) {
        quotes = Quotes::stray;
      } else if (size == kNowhere) {
        quotes = ahead.size() < kMaxLineBytes ? Quotes::open : Quotes::stray;
      }
      if (quotes != Quotes::closed) break;
      row = rest.substr(0, line_end(rest, at + size));
    }
    at += size;
  }
  rest = past_line_break(rest.substr(row.size()));
  return true;
}

Cells cells_of(std::string_view row, std::string_view separators) {
  Cells cells;
  cells.reserve(4);
  for (bool more = true; more;) {
    while (row.starts_with(' ')) row.remove_prefix(1);
    std::string cell;
    if (const std::size_t size = row.starts_with('"') ? closing_quote(row) : kNowhere;
        size != kNowhere) {
      for (std::size_t at = 1; at < size; at += row[at] == '"' ? 2 : 1) cell += row[at];
      row.remove_prefix(size + 1);
    }
    const std::size_t end = find_any(row, separators);
    const std::string_view whole = trim(cell.append(row.substr(0, end)));
    if (!whole.empty() || !has(separators, ' ')) cells.emplace_back(whole);
    more = end != kNowhere;
    row.remove_prefix(end + 1);
  }
  return cells;
}

std::string_view separator_in(std::string_view row) {
  if (has(trim(row), '\t')) return "\t";
  bool is_quoted = false;
  for (const char c : row) {
    is_quoted ^= c == '"';
    if (!is_quoted && has(",;|", c)) return kSeparators.substr(kSeparators.find(c), 1);
  }
  return {};
}

std::string separator_named(const std::string& name) {
  // These are in the order of `kSeparators`.
  constexpr std::array<std::string_view, 4> kSeparatorNames{"tab", "semicolon", "bar", "comma"};
  const auto* known = std::find(kSeparatorNames.begin(), kSeparatorNames.end(), name);
  if (name == "space" || name == " ") return " \t";
  if (known != kSeparatorNames.end()) return {kSeparators[known - kSeparatorNames.begin()]};
  if (name.size() < 2 && is_ascii(name[0]) && !has_any(name, "\"\r\n")) return name;
  throw Error(in_quotes(name) + " is not a separator. Give one ASCII character, or " +
              joined(kSeparatorNames, ", ") + " or space.");
}

bool is_blank(std::string_view row) {
  if (!row.empty() && is_alnum(row.front())) return false;
  return row.find_first_not_of(" \r\n\t\v\f,;|\"\x1A") == kNowhere || row.starts_with("```") ||
         (row.size() >= 3 && has_any(row, "-=") && row.find_first_not_of("-=+|: \t") == kNowhere);
}

bool is_comment(std::string_view row, std::string_view separators) {
  row = trim(row);
  if (row.empty() || !has("#/;", row[0])) return false;
  if (row.starts_with("//") || row.starts_with(";;; ")) return true;
  if (!row.starts_with('#') || row.starts_with("#\uFE0F")) return false;  // That is an emoji.
  const std::size_t end = row.find_first_of(separators);
  return end == kNowhere || row[1] == ' ' || row[1] == '#' || row.substr(end + 1, 1) == " ";
}

std::string_view without_comment(std::string_view row) {
  bool quoted = false;
  for (std::size_t at = has(row, '#') ? 0 : kNowhere; at < row.size(); ++at) {
    quoted ^= row[at] == '"';
    if (row[at] != '#' || at == 0 || quoted || !is_space(row[at - 1])) continue;
    const std::string_view after = row.substr(at + 1);
    const bool in_cell = has_any(after, kSeparators) && is_digit(after.front());  // `No #1,cold`
    if (!in_cell) return trim(row.substr(0, at));
  }
  return trim(row);
}

std::string_view without_marker(std::string_view row) {
  if (row.size() > 1 && is_lower(to_lower(row[0])) && is_alnum(row[1])) return row;
  for (const std::string_view bullet : {"- [ ] ", "- [x] ", "- ", "* ", "+ ", "-\t", "•"}) {
    if (row.starts_with(bullet)) return trim(row.substr(bullet.size()));
  }
  // Any other bullet is one sign of three bytes, such as `◦`, `☐` or one of Microsoft Word's.
  if (row.size() > 4 && is_space(row[3]) && code_points(row.substr(0, 3)) == 1 &&
      !has_letter(row.substr(0, 3)) && has_letter(row))
    return trim(row.substr(3));
  if (row.size() > 3 && row[2] == ' ' && is_alnum(row[0]) && has(".):", row[1]))
    return trim(row.substr(3));
  const std::size_t first = row.starts_with('(') ? 1 : 0;
  std::size_t end = first;
  while (end < row.size() && is_digit(row[end])) ++end;
  if (end == first || end + 1 >= row.size()) return row;
  return has(".):", row[end]) && !is_digit(row[end + 1]) ? trim(row.substr(end + 1)) : row;
}

std::string_view without_quotes(std::string_view entry) {
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : {Pair{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}) {
    const std::size_t marks = open.size() + close.size();
    if (entry.size() >= marks && entry.starts_with(open) && entry.ends_with(close))
      return trim(entry.substr(open.size(), entry.size() - marks));
  }
  return entry;
}

std::optional<double> parse_number(std::string_view cell, char decimal_mark) {
  if (cell.empty() || !(is_digit(cell[0]) || has("+-.,", cell[0]))) return std::nullopt;
  if (cell.ends_with('%')) cell.remove_suffix(1);
  std::string plain = cell.starts_with('-') ? "-" : "";
  if (has("+-", cell[0])) cell.remove_prefix(1);
  std::int16_t power = 0;
  if (const std::size_t at = cell.find_first_of("eE"); at != kNowhere) {
    const std::string_view text = cell.substr(at + (cell.substr(at + 1, 1) == "+" ? 2 : 1));
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), power);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    cell = cell.substr(0, at);
  }
  // No-break spaces group digits too.
  if (cell.find_first_not_of("0123456789.,' _\xC2\xA0\xE2\x80\xAF") != kNowhere)
    return std::nullopt;
  std::copy_if(cell.begin(), cell.end(), std::back_inserter(plain), is_digit);
  if (plain.empty() || plain == "-") return std::nullopt;
  const std::string_view fraction = cell.substr(std::min(cell.find(decimal_mark), cell.size()));
  plain += 'e' + std::to_string(power - std::count_if(fraction.begin(), fraction.end(), is_digit));
  // The web build's `from_chars` lacks doubles. With no decimal mark left, no locale matters.
  return std::strtod(plain.c_str(), nullptr);
}

}  // namespace wordladder::detail
