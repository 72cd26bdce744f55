#include "read/top.hpp"

#include "read/table.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kMostTitleRows = 50;

struct TopRow {
  std::string_view text;
  std::string_view below;
  bool ends_paragraph = false;
};

// What Excel's `sep=;` states; empty for any other row.
std::string_view stated_separator(std::string_view row) {
  row = without_quotes(row);
  const bool is_stated = row.size() > 4 && lowered(row.substr(0, 4)) == "sep=";
  return is_stated && is_ascii(row[4]) && !is_alnum(row[4]) ? row.substr(4, 1) : "";
}

bool starts_small(std::string_view row) {
  std::string_view rest = row = trim(row);
  if (!rest.empty()) take_code_point(rest);
  return casing_of(row.substr(0, row.size() - rest.size())).has_lower;
}

class TopFinder {
 public:
  TopFinder(const Input& input, const FileRole& role, bool may_follow)
      : input_(input), role_(role), may_follow_(may_follow && input.text.size() <= kPieceBytes) {
    top_.separator = separator_named(input.given.separator);
    RowCursor lines(input.text);
    while (top_.titles.size() < input.given.skip && lines.next()) top_.titles.push_back(lines.row);
    top_.size = input.offset_of(lines.rest);
    for (RowCursor cursor(top_of(lines.rest), kSeparators);
         rows_.size() < kMostTitleRows + 2 && cursor.next();) {
      if (cursor.quotes == RowCursor::Quotes::open && may_follow_) break;
      if (is_blank(cursor.row) && !rows_.empty()) rows_.back().ends_paragraph = true;
      if (!is_blank(cursor.row) && !is_comment(cursor.row, kSeparators))
        rows_.push_back({cursor.row, cursor.rest});
    }
  }

  std::optional<Top> find() && {
    std::size_t first = 0;  // Of the title.
    if (const std::string_view stated = has_row(0) ? stated_separator(rows_[0].text) : "";
        !stated.empty()) {
      if (top_.separator.empty()) top_.separator = stated;
      take_title(first++);
    }
    // A title of several rows must end at a blank line or a header.
    std::size_t row = first;
    std::size_t end = first;
    while (row < kMostTitleRows && has_row(row) && is_title(row, row > end)) {
      if (is_set_apart(row++)) end = row;
    }
    const Fit header = has_row(row) ? header_fit(row) : Fit::no;
    if (header != Fit::no) end = row;
    if (end == first && row == first + 1) ++end;
    if (is_in_doubt_) return std::nullopt;

    for (std::size_t each = first; each < end; ++each) take_title(each);
    if (end > first) note_title(first, end, header == Fit::surely);
    if (header != Fit::no) take_header(row, header);
    return std::move(top_);
  }

 private:
  bool has_row(std::size_t row) {
    is_in_doubt_ |= row >= rows_.size() && may_follow_;
    return row < rows_.size();
  }

  [[nodiscard]] std::string separator_of(std::size_t row) const {
    return top_.separator.empty() ? std::string(separator_in(rows_[row].text)) : top_.separator;
  }
  [[nodiscard]] Cells cells(std::size_t row, const std::string& separator) const {
    return cells_of(without_comment(rows_[row].text), separator.empty() ? " " : separator);
  }
  [[nodiscard]] Fit data_fit(std::size_t row) const {
    return role_.is_data(rows_[row].text, rows_[row].below);
  }

  [[nodiscard]] Fit names_fit(std::size_t row) const {
    if (input_.given.header == false) return Fit::no;
    const Cells names = cells(row, separator_of(row));
    for (const std::string& name : names) {
      const std::string asked = input_.given.column + "," + input_.given.frequency;
      for (const std::string_view wanted : pieces(asked, ","))
        if (!all_digits(wanted) && is_named(name, wanted)) return Fit::surely;
    }
    return role_.is_header(names, rows_[row].text, rows_[row].below);
  }

  bool is_set_apart(std::size_t row) {
    return rows_[row].ends_paragraph || (has_row(row + 1) && names_fit(row + 1) == Fit::surely);
  }

  bool is_title(std::size_t row, bool goes_on) {
    const std::string_view text = trim(rows_[row].text);
    const bool may_start =
        !starts_small(text) && !is_digit(text[0]) && without_marker(text) == text;
    if (input_.given.skip || !(may_start || goes_on) || names_fit(row) != Fit::no) return false;
    const Fit fit = data_fit(row);
    if (fit == Fit::surely || !has_row(row + 1)) return false;
    if (fit == Fit::no) return input_.given.header != true || is_set_apart(row);
    const Casing casing = casing_of(text);
    if (!may_start || (casing.all_upper() && !has(text, ' ')) || !is_set_apart(row)) return false;
    // Some lists have a blank line after every row.
    return starts_small(rows_[row + 1].text) || data_fit(row + 1) == Fit::no ||
           names_fit(row + 1) != Fit::no || casing != casing_of(trim(rows_[row + 1].text)) ||
           (has_row(row + 2) && !rows_[row + 1].ends_paragraph);
  }

  Fit header_fit(std::size_t row) {
    if (input_.given.header) return *input_.given.header ? Fit::surely : Fit::no;
    const Fit named = names_fit(row);
    if (named == Fit::surely || data_fit(row) == Fit::surely || !has_row(row + 1)) return named;
    const std::string separator = separator_of(row);
    const Cells own = cells(row, separator);
    const Cells next = cells(row + 1, separator);
    bool is_above_number = false;
    bool is_above_small = !separator.empty();
    for (std::size_t i = 0; i < own.size() && own.size() == next.size(); ++i) {
      // pandas and R give no name to the column that numbers the rows.
      is_above_number |= is_number(next[i]) && (has_letter(own[i]) || (i == 0 && own[i].empty()));
      is_above_small &= casing_of(own[i]).starts_upper && !casing_of(next[i]).starts_upper;
    }
    if (own.size() < 2 || own.size() != next.size() || !(is_above_number || is_above_small) ||
        (separator.empty() && std::any_of(own.begin(), own.end(), is_number)))
      return named;
    return named == Fit::no ? Fit::maybe : Fit::surely;
  }

  void take_title(std::size_t row) {
    top_.titles.push_back(rows_[row].text);
    top_.size = input_.offset_of(rows_[row].below);
  }

  void take_header(std::size_t row, Fit fit) {
    top_.separator = separator_of(row);
    top_.header = cells(row, top_.separator);
    top_.header_row = rows_[row].text;
    top_.size = input_.offset_of(rows_[row].below);
    if (fit == Fit::maybe)
      top_.notes.push_back(quoted(row, "guessed-header") +
                           " was taken for a header. If it is not, use " +
                           Setting{"header", "", Setting::Kind::off} + ".");
  }

  void note_title(std::size_t first, std::size_t end, bool has_header) {
    const TopRow& last = rows_[end - 1];
    if (role_.has_report && (has_header || (last.ends_paragraph && bare(last.text).ends_with('.'))))
      return;
    Message note =
        quoted(first, "guessed-title") +
        (end > first + 1 ? " and " + counted(end - first - 1, "line") + " below it were" : " was") +
        " taken for a title.";
    // A list would only leave the line out for another reason.
    if (!role_.has_report || data_fit(first) != Fit::no)
      note = note + " If it is not, use " + Setting{"skip", std::to_string(note.line - 1)} + ".";
    top_.notes.push_back(std::move(note));
  }

  [[nodiscard]] Message quoted(std::size_t row, const char* code) const {
    return input_.at(rows_[row].text, code) + ": " + in_quotes(trim(rows_[row].text));
  }

  const Input& input_;
  const FileRole& role_;
  bool may_follow_;
  bool is_in_doubt_ = false;
  std::vector<TopRow> rows_;
  Top top_;
};

}  // namespace

std::optional<Top> find_top(const Input& input, const FileRole& role, bool may_follow) {
  return TopFinder(input, role, may_follow).find();
}

std::string_view first_row(std::string_view text) {
  std::string_view first;
  every_row(text, [&](std::string_view row) { return first = row, false; });
  return first;
}

}  // namespace wordladder::detail
