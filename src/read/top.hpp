// Finds the title and the header at the top of a file, whatever the file is for.
#pragma once

#include "read/line.hpp"

namespace wordladder::detail {

enum class Fit { no, maybe, surely };

// What the caller wants of a file's rows. Each test also gets the text that is known to follow.
struct FileRole {
  std::function<Fit(std::string_view row, std::string_view below)> is_data;
  std::function<Fit(const Cells& cells, std::string_view row, std::string_view below)> is_header;
  bool has_report = false;  // A title that is plainly one then needs no note.
};

struct Top {
  std::vector<std::string_view> titles;
  std::string_view header_row;
  Cells header;           // Empty if there is none.
  std::string separator;  // As the options, Excel's `sep=` line or the header have it.
  std::size_t size = 0;   // The rows start here.
  std::vector<Message> notes;
};

// Looks at `top_of(input.text)`. If more text `may_follow`, it returns nothing while that could
// change the answer.
std::optional<Top> find_top(const Input& input, const FileRole& role, bool may_follow);
inline Top find_top(const Input& input, const FileRole& role) {
  return find_top(input, role, false).value_or(Top());
}

// Whether every row that is neither blank nor a comment passes `test`.
bool every_row(std::string_view text, const auto& test) {
  for (RowCursor cursor(text, kSeparators); cursor.next();) {
    if (!is_blank(cursor.row) && !is_comment(cursor.row, kSeparators) && !test(cursor.row))
      return false;
  }
  return true;
}

// The first row of `text` that is neither blank nor a comment.
std::string_view first_row(std::string_view text);

}  // namespace wordladder::detail
