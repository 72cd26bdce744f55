// Cuts text into rows, and rows into cells, as RFC 4180 has it.
#pragma once

#include "read/input.hpp"

namespace wordladder::detail {

using Cells = std::vector<std::string>;

inline constexpr std::string_view kSeparators = "\t;|,";

// A cell of JSON may be a list. Its strings then have this between them.
inline constexpr std::string_view kWithinCell = "\x1F";

inline std::string_view past_line_break(std::string_view text) {
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return text;
}

// A row is a line, ended by LF, CRLF or CR, unless a quoted cell runs on over several.
class RowCursor {
 public:
  enum class Quotes { closed, open, stray };  // More text might close one that is only open.

  // A cell starts after any of `separators`. Without any, every line is a row.
  explicit RowCursor(std::string_view text, std::string_view separators = {})
      : rest(text), separators_(separators) {}

  bool next();

  std::string_view row;
  std::string_view rest;
  Quotes quotes = Quotes::closed;  // If not closed, the row ends with the line of that quote.

 private:
  std::string_view separators_;
};

// Trimmed and unquoted. Spaces as separators make no empty cells.
Cells cells_of(std::string_view row, std::string_view separators);

// The first tab in the row, or else the first other separator outside quotes. Empty if it has none.
std::string_view separator_in(std::string_view row);

// What the user's "tab" or ":" stands for; empty if none was given.
std::string separator_named(const std::string& name);

// Nothing but separators, as in a spreadsheet's empty row; a line drawn across the page or a table;
// or the fence around something that was copied from a chat.
bool is_blank(std::string_view row);

// `#1,cold` is a row where there are `separators`.
bool is_comment(std::string_view row, std::string_view separators = {});
std::string_view without_comment(std::string_view row);

// Drops a leading `12.`, `12)`, `a)` or bullet.
std::string_view without_marker(std::string_view row);
std::string_view without_quotes(std::string_view entry);

// Without its comment, its number or bullet, and separators at its end.
inline std::string_view bare(std::string_view row) {
  row = without_marker(without_comment(row));
  return row.substr(0, row.find_last_not_of(" \t,;") + 1);
}

// Digits with any usual sign, grouping, exponent or per cent sign. `decimal_mark` is '.' or ',';
// the other groups digits.
std::optional<double> parse_number(std::string_view cell, char decimal_mark);
inline bool is_number(std::string_view cell) { return all_digits(cell) || parse_number(cell, '.'); }

}  // namespace wordladder::detail
