#include "read/layout.hpp"

#include "read/table.hpp"
#include "read/typed_line.hpp"

namespace wordladder::detail {
namespace {

// The words of a row that has nothing but words, and separators or spaces between them.
Cells only_words(std::string_view row) {
  row = bare(row);
  const std::string_view separator = separator_in(row);
  Cells cells =
      cells_of(row.substr(0, row.size() - row.ends_with('.')), separator.empty() ? " " : separator);
  std::erase(cells, "");
  for (std::string& cell : cells) cell = std::string(without_quotes(cell));
  const bool are_alike = std::all_of(cells.begin(), cells.end(), [&](const std::string& cell) {
    return is_bare_word(cell) && has_letter(cell) == has_letter(cells[0]);
  });
  return are_alike ? cells : Cells();
}

bool are_rows_of_words(std::string_view body, Headings headings) {
  Cells words;
  std::size_t rows = 0;
  bool has_several = false;
  for (RowCursor cursor(body); cursor.next();) {
    if (headings.is_next(cursor.row) || is_blank(cursor.row) || is_comment(cursor.row)) continue;
    const Cells more = only_words(cursor.row);
    has_several |= more.size() > 1;
    words.insert(words.end(), more.begin(), more.end());
    if (more.empty() || (++rows > 1 && !have_one_length(words))) return false;
    if (rows > 1) words.resize(1);
  }
  return has_several;
}

// The first separator in any row.
std::string_view any_separator(std::string_view body) {
  std::string_view found;
  every_row(body, [&](std::string_view row) { return (found = separator_in(row)).empty(); });
  return found;
}

// The separator that every row has. Prose has a space after its commas. A tab is so seldom anything
// else that a row of one word may lack it.
std::string_view common_separator(std::string_view body) {
  const auto is_tabbed = [](std::string_view row) { return has(bare(row), '\t'); };
  const auto fits_tabs = [&](std::string_view row) {
    return has(row, '\t') || !has(bare(row), ' ');
  };
  if (has(body, '\t') && !every_row(body, std::not_fn(is_tabbed)) && every_row(body, fits_tabs))
    return "\t";
  const std::string_view found = separator_in(bare(first_row(body)));
  const auto has_it = [&](std::string_view row) {
    const std::size_t at = row.find(found);
    return at != kNowhere && (found == "|" || row.substr(at + 1, 1) != " ");
  };
  return !found.empty() && every_row(body, has_it) ? found : "";
}

// Any typed line could be words. One in the style of `Week 5 Spelling Words` is not.
Fit fit_of_typed_row(std::string_view row, std::string_view below) {
  const Cells words = only_words(row);
  if (has_any(bare(row), ",\t:") || !typed_line_of(row).clue.empty())
    return words.size() > 1 ? Fit::surely : Fit::maybe;
  const auto all = pieces(row, " ");
  const auto is_capitalised = [](std::string_view word) {
    return casing_of(word) == Casing{true, true, true};
  };
  const bool is_in_title_case = std::count_if(all.begin(), all.end(), is_capitalised) > 1 &&
                                !casing_of(bare(first_row(below))).starts_upper;
  return is_in_title_case || std::any_of(all.begin(), all.end(), all_digits) ? Fit::no : Fit::maybe;
}

bool could_be_data(std::string_view row, ListFormat format, const Input& input) {
  // The user has said how to cut any row, or that anything may be a word.
  if ((format > ListFormat::lines && format != ListFormat::table) || !input.given.column.empty() ||
      input.keeps_punctuation)
    return true;
  const Line line = line_of(row);
  const auto separator =
      format == ListFormat::table ? separator_in(bare(row)) : common_separator(row);
  return (line.is_clear() && !has_any(line.entry, " [") && trim(line.rest) != ":") ||
         !separator.empty() || have_one_length(only_words(row));
}

// A list of one column may have its count or its name on top.
bool is_lone_header(const std::string& name, std::string_view next, bool is_csv) {
  if (all_digits(name)) return has_letter(next);
  const bool is_unlike = casing_of(name).starts_upper && !casing_of(next).starts_upper;
  if (is_csv) return separator_in(next).empty() && (is_unlike || is_usual_heading(name));
  // "word" is one of the words if it is in order.
  return names_the_words(name) && (is_unlike || lowered(next) < lowered(name));
}

}  // namespace

FileRole list_role(ListFormat format, const Input& input) {
  const auto is_data = [format, &input](std::string_view row, std::string_view below) {
    if (input.is_typed) return fit_of_typed_row(row, below);
    return could_be_data(row, format, input) ? Fit::maybe : Fit::no;
  };
  const auto is_header = [format, &input](const Cells& cells, std::string_view row,
                                          std::string_view below) {
    const std::string_view next = bare(first_row(below));
    const Fit fit = format == ListFormat::fields ? Fit::no : are_headings(cells, row);
    // A table may have no rows yet, but a lone line of typed words is never a header.
    if (next.empty()) {
      const bool are_names = std::all_of(cells.begin(), cells.end(), is_usual_heading);
      return are_names && !has(row, ' ') && !input.is_typed ? fit : Fit::no;
    }
    const std::string name(without_quotes(bare(row)));
    const bool is_csv = format == ListFormat::table;
    if (input.is_typed)
      return fit == Fit::surely ? fit : is_csv && names_the_words(name) ? Fit::maybe : Fit::no;
    return fit == Fit::no && separator_in(name).empty() && is_lone_header(name, next, is_csv)
               ? Fit::maybe
               : fit;
  };
  return {is_data, is_header, !input.is_typed};
}

ListFormat format_of_rows(ListFormat known, Top& top, std::string_view body,
                          const Headings& headings, const Input& input) {
  if (known != ListFormat::plain && known != ListFormat::table) return known;
  if (!top.separator.empty()) return ListFormat::table;
  const FileOptions& given = input.given;
  const bool is_unstated = (given.format + given.column + given.frequency).empty();
  if (input.is_typed && is_unstated) return ListFormat::plain;
  // These searches spare a list of single words every other test.
  const auto is_in_body = [&](char c) { return has(body, c); };
  if (!is_in_body(' ') && std::none_of(kSeparators.begin(), kSeparators.end(), is_in_body))
    return line_format_asked_for(input);
  if (is_unstated && are_rows_of_words(body, headings)) return ListFormat::words;
  top.separator = known == ListFormat::table ? any_separator(body) : common_separator(body);
  if (top.separator.empty() && given.format == "table") top.separator = " \t";
  if (!top.separator.empty()) return ListFormat::table;
  // A column may be asked for of `cold 120`.
  const Cells cells = phrases_and_figures(first_row(body));
  const bool has_figures = cells.size() > 1 && std::any_of(cells.begin(), cells.end(), is_number);
  const bool wants_figures = !given.frequency.empty() || !is_one_of(given.column, {"", "1", "all"});
  return has_figures && wants_figures ? ListFormat::counts : line_format_asked_for(input);
}

ListFormat line_format_asked_for(const Input& input) {
  if (input.shares_options || !is_one_of(input.given.column, {"1", "all"}))
    return ListFormat::plain;
  return input.given.column == "1" ? ListFormat::definitions : ListFormat::words;
}

}  // namespace wordladder::detail
