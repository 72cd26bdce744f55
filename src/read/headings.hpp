// Tells the headings that part a list into sections.
//
// They are told by their capitals, so a list can have them only if its words have none. In a list
// of capitals, only lone letters can be told. `Unit 1` and `4 letters` are told by their numbers.
#pragma once

#include "read/scan.hpp"
#include "read/top.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

class Headings {
 public:
  Headings(std::string_view body, bool has_title) {
    const std::string_view first = trim(first_row(body));
    const auto is_found = [&](Kind kind) {
      Headings trial(kind);
      std::size_t later = 0;
      std::size_t words_above = kNowhere;  // The last heading.
      for (RowCursor cursor(body); cursor.next();) {
        const bool is_heading = trial.is_next(cursor.row);
        if (!is_heading && kind == paragraph_openers && is_capitalised(cursor.row)) return false;
        // Where two stand together, they are words with their counts.
        if (is_heading && kind == numbered &&
            std::exchange(words_above, trial.words_) == trial.words_)
          return false;
        later += is_heading && cursor.row.data() > first.data() && trial.words_ > 0 ? 1 : 0;
      }
      return later > 0;
    };
    if ((has_title || is_capitalised(first)) && is_found(paragraph_openers))
      kind_ = paragraph_openers;
    if (kind_ == absent && is_capital(first) &&
        has_paragraphs(body.substr(first.data() - body.data())) && is_found(lone_letters))
      kind_ = lone_letters;
    if (kind_ == absent && is_numbered(first) && is_found(numbered)) kind_ = numbered;
  }

  [[nodiscard]] bool any() const { return kind_ != absent; }

  // It must be given every row, in order.
  bool is_next(std::string_view row) {
    if (kind_ == absent) return false;
    const bool opens_paragraph = std::exchange(after_blank_, is_blank(row));
    const bool is_heading = kind_ == numbered ? is_numbered(row)
                            : kind_ == lone_letters
                                ? opens_paragraph && is_capital(row)
                                : is_capital(row) || (opens_paragraph && is_capitalised(row));
    words_ += is_heading || after_blank_ ? 0 : 1;
    return is_heading;
  }

 private:
  enum Kind { absent, paragraph_openers, lone_letters, numbered };

  explicit Headings(Kind kind) : kind_(kind) {}

  // The scan is far quicker at this than reading each row of a dictionary that starts with `A`.
  static bool has_paragraphs(std::string_view body) {
    const LineCounts counts = scan_lines(body, kMaxLetters, best_scan_kernel(), [](auto) {});
    return counts.breaks > counts.filled;
  }
  static bool is_capitalised(std::string_view row) {
    return casing_of(trim(row).substr(0, 4)).starts_upper;
  }
  static bool is_numbered(std::string_view row) {
    const auto parts = pieces(has(row, ' ') && !is_comment(row) ? bare(row) : "", " ");
    return parts.size() > 1 && std::any_of(parts.begin(), parts.end(), all_digits) &&
           has_letter(row) && !has_any(row, kSeparators);
  }
  static bool is_capital(std::string_view row) {
    return row.size() <= 4 && code_points(trim(row)) == 1 && is_capitalised(row);
  }

  Kind kind_ = absent;
  bool after_blank_ = true;
  std::size_t words_ = 0;
};

}  // namespace wordladder::detail
