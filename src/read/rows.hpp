// Cuts text into rows, and rows into cells, as RFC 4180 has it.
#pragma once

#include "read/input.hpp"

namespace wordladder::detail {

using Cells = std::vector<std::string>;

// The usual ones, the least likely to stand inside a cell first.
inline constexpr std::string_view kSeparators = "\t;|,";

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

// Splits `new york 1200` into the phrase and what is not a word.
Cells phrases_and_figures(std::string_view row);

// What the user's "tab" or ":" stands for; empty if none was given.
std::string separator_named(const std::string& name);
std::string plural_name_of(std::string_view separator);

// The separator that Excel's `sep=;` states; empty for any other row.
std::string excel_separator(std::string_view row);

// Where the first line past the limit starts, or `kNowhere`.
std::size_t find_long_line(std::string_view text);

// Nothing but separators, as in a spreadsheet's empty row, or a line drawn across the page.
bool is_blank(std::string_view row);

// `#1,cold` is a row where there are `separators`.
bool is_comment(std::string_view row, std::string_view separators = {});
std::string_view without_comment(std::string_view row);

// Drops a leading `12.`, `12)`, `a)` or bullet.
std::string_view without_marker(std::string_view row);
std::string_view without_quotes(std::string_view entry);

// Digits with any usual sign, grouping, exponent or per cent sign. `decimal_mark` is '.' or ',';
// the other groups digits.
std::optional<double> parse_number(std::string_view cell, char decimal_mark);
inline bool is_number(std::string_view cell) { return all_digits(cell) || parse_number(cell, '.'); }

}  // namespace wordladder::detail
