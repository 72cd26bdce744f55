// Reads the formats that are made of rows. It tells from the top whether they form a table, and
// otherwise reads them a line at a time.
#include "read/headings.hpp"
#include "read/line_reader.hpp"
#include "read/table.hpp"

namespace wordladder::detail {
namespace {

bool every_row(std::string_view text, const auto& test) {
  for (RowCursor cursor(text, kSeparators); cursor.next();) {
    if (!is_blank(cursor.row) && !is_comment(cursor.row, kSeparators) && !test(cursor.row))
      return false;
  }
  return true;
}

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

// A tab in any row, or the same separator in every one. Prose has a space after its commas.
std::string_view table_separator(std::string_view body, bool is_surely_table) {
  std::string_view found;
  const auto has_no_tab = [](auto row) { return !has(bare(row), '\t'); };
  if (has(body, '\t') && !every_row(body, has_no_tab)) return "\t";
  const bool fits = every_row(body, [&](std::string_view row) {
    if (found.empty()) found = separator_in(is_surely_table ? row : bare(row));
    const std::size_t at = found.empty() ? kNowhere : row.find(found);
    return is_surely_table ? found.empty()
                           : at != kNowhere && (found == "|" || row.substr(at + 1, 1) != " ");
  });
  return fits || is_surely_table ? found : "";
}

FileRole list_role(ListFormat format, const Input& input) {
  const auto is_data = [format, &input](std::string_view row, std::string_view) {
    const Cells words = only_words(row);
    if (input.is_typed)
      return has_any(bare(row), ",\t") && words.size() > 1 ? Fit::surely : Fit::maybe;
    const bool is_cut_otherwise = format > ListFormat::lines && format != ListFormat::table;
    const Line line = line_of(row);
    const bool is_entry = line.is_clear() && !line.entry.empty() && trim(line.rest) != ":" &&
                          !has_any(line.entry, " [");
    const bool is_in_table = !table_separator(bare(row), format == ListFormat::table).empty();
    return is_entry || is_in_table || is_cut_otherwise || input.keeps_punctuation ||
                   !input.given.column.empty() || have_one_length(words)
               ? Fit::maybe
               : Fit::no;
  };
  const auto is_header = [format, &input](const Cells& cells, std::string_view row,
                                          std::string_view below) {
    const std::string name = joined(cells, " ");
    const std::string_view next = bare(first_row(below));
    const Fit fit = are_headings(cells, row);
    if (next.empty() || format == ListFormat::fields) return Fit::no;
    if (fit == Fit::surely || (fit == Fit::maybe && !input.is_typed)) return fit;
    // A count may stand above the words. A lone "word" is one of them if it is in order.
    if (all_digits(name)) return has_letter(next) && !input.is_typed ? Fit::maybe : Fit::no;
    const bool is_csv = format == ListFormat::table && separator_in(next).empty();
    const bool is_unlike = casing_of(name).starts_upper && !casing_of(next).starts_upper;
    if (is_csv && ((is_unlike && cells.size() == 1 && !input.is_typed) || is_usual_heading(name)))
      return Fit::maybe;
    return names_the_words(name) && !input.is_typed && (is_unlike || lowered(next) < lowered(name))
               ? Fit::maybe
               : Fit::no;
  };
  return {is_data, is_header, !input.is_typed};
}

CellTable named_fields(std::string_view body) {
  return {{}, [body](Cells& header, const TakeRow& take) {
            every_row(body, [&](std::string_view line) {
              const std::string_view separator = separator_in(line);
              Cells row;
              for (const std::string& field : cells_of(line, separator.empty() ? " " : separator)) {
                if (const std::size_t at = field.find('='); at != kNowhere)
                  put_field(field.substr(0, at), without_quotes(field.substr(at + 1)), header, row);
              }
              return take(row, line), true;
            });
          }};
}

// The scan passes over the lines that are words of another length, and hands on the rest.
void read_lines(ListFormat format, const FileText& file, std::size_t start, Headings headings,
                Input& input, std::optional<ScanKernel> kernel, Collector& collector) {
  const std::size_t letters = kernel ? collector.expect_scan(file.size()) : 0;
  // To the scan, single quotes are apostrophes.
  const std::string_view top = top_of(input.text.substr(start));
  const bool is_quoted =
      (has(top, "'\n") || has(top, "'\r") || top.ends_with('\'')) &&
      !every_row(top, [](auto row) { return !row.starts_with('\'') || !row.ends_with('\''); });
  const auto is_one_entry = [&](std::string_view row) {
    return is_bare_word(is_quoted ? row
                                  : row.substr(std::min(row.find_first_not_of('\''), row.size())));
  };
  const auto read = [&](std::string_view row) {
    input.require_text(row);
    if (headings.is_next(row)) return collector.drop(kHeading, row, row);
    if (is_one_entry(row) && input.given.separator.empty()) return collector.add(row, row);
    read_line(row, format, input, collector);
  };
  input.lines_above = line_at(input.text, start) - 1;
  file.for_each_piece(start, [&](std::string_view piece) {
    input.text = piece;
    input.require_short_lines();
    // The scan cannot tell whether a list has any words, so it waits for the first.
    const bool can_scan = kernel && !is_quoted && !headings.any();
    RowCursor cursor(piece);
    while (!(can_scan && collector.saw_word()) && cursor.next()) read(cursor.row);
    const std::uint64_t lines_read = line_at(piece, input.offset_of(cursor.rest)) - 1;
    std::uint64_t handed_on = 0;
    const LineCounts counts =
        scan_lines(cursor.rest, letters, kernel.value_or(ScanKernel::portable), [&](auto lines) {
          for (handed_on += lines.size();
               !(lines = lines.subspan(collector.add_ascii_run(lines))).empty();
               lines = lines.subspan(1))
            lines[0].plain ? collector.add(lines[0].text(), lines[0].text())
                           : read(lines[0].text());
        });
    collector.pass_over(counts.filled - handed_on);
    input.lines_above += lines_read + counts.breaks;
  });
}

void note_if_unlike(std::string_view body, const Input& input, Collector& collector) {
  const std::string_view first = first_row(body);
  const Casing casing = casing_of(first);
  if (!casing.starts_upper || !casing.has_lower || !is_bare_word(first)) return;
  const std::string_view next = first_row(body.substr(first.data() + first.size() - body.data()));
  if (!casing_of(next).has_lower || casing_of(next).has_upper) return;
  collector.note(input.at(first, "guessed-header") + ": " + in_quotes(first) +
                 " was taken for a word. If it is a header, use " +
                 Setting{"header", "", Setting::Kind::on} + ".");
}

// It settles `top.separator` too, if the rows are a table.
ListFormat format_of_rows(ListFormat stated, Top& top, std::string_view body,
                          const Headings& headings, const Input& input) {
  const bool is_csv = stated == ListFormat::table && input.given.format.empty();
  if (stated != ListFormat::plain && stated != ListFormat::table) return stated;
  if (!top.separator.empty()) return ListFormat::table;
  const bool asks_for_column = !(input.given.column + input.given.frequency).empty();
  if (input.is_typed && !asks_for_column && (is_csv || stated == ListFormat::plain))
    return ListFormat::plain;
  // The searches for single characters spare a plain list every other test.
  const bool has_separator = has(body, ',') || has(body, '\t') || has(body, ';') || has(body, '|');
  if (!has_separator && !has(body, ' ')) return line_format_asked_for(input);
  if (!asks_for_column && input.given.format.empty() && are_rows_of_words(body, headings))
    return ListFormat::words;
  top.separator = has_separator ? table_separator(body, stated == ListFormat::table) : "";
  if (top.separator.empty() && stated == ListFormat::table && !is_csv) top.separator = " \t";
  if (!top.separator.empty()) return ListFormat::table;
  const Cells cells = phrases_and_figures(first_row(body));
  const bool has_figures = cells.size() > 1 && std::any_of(cells.begin(), cells.end(), is_number);
  const bool wants_figures =
      !input.given.frequency.empty() || !is_one_of(input.given.column, {"", "1", "all"});
  return has_figures && wants_figures ? ListFormat::counts : line_format_asked_for(input);
}

}  // namespace

ListFormat read_rows(ListFormat format, FileText& file, Input& input,
                     std::optional<ScanKernel> kernel, Collector& collector) {
  // Skipped lines may reach past the top.
  if (input.given.skip > 0) input.text = file.whole();
  Top top = find_top(input, list_role(format, input));
  input.require_text(input.text.substr(0, top.size));
  for (const std::string_view title : top.titles) collector.skip("a title", trim(title), title);
  if (!top.header.empty()) collector.skip("a header", top.header_row, top.header_row);
  const std::string_view body = top_of(input.text.substr(top.size));
  const bool may_have_headings =
      input.given.header != false && input.given.skip != 0U && !input.is_typed;
  const Headings headings(may_have_headings ? body : "", !top.titles.empty());
  format = format_of_rows(format, top, body, headings, input);
  collector.strips_marks = !input.keeps_punctuation && format != ListFormat::lines;

  const auto tell_of_top = [&] {
    for (const Message& note : top.notes) collector.note(note);
    return format;
  };

  if (format >= ListFormat::counts) {
    input.text = file.whole();
    input.require_short_lines();
    input.require_text(input.text);
    if (format == ListFormat::counts) top.separator.clear();
    const std::string_view rows = input.text.substr(top.size);
    add_table(format == ListFormat::fields ? named_fields(rows) : separated_table(rows, top, input),
              input, collector);
    return tell_of_top();
  }
  collector.has_asked_column = find_column(input.given.column, top.header, 1).has_value();
  if (!collector.has_asked_column || !input.given.frequency.empty()) refuse_column_options(input);
  if (top.size == 0 && may_have_headings && !headings.any()) note_if_unlike(body, input, collector);
  read_lines(format, file, top.size, headings, input, kernel, collector);
  // A count that is right was surely no word.
  if (top.header == Cells{std::to_string(collector.entries())} && !top.notes.empty() &&
      top.notes.back().code == "guessed-header")
    top.notes.pop_back();
  return tell_of_top();
}

}  // namespace wordladder::detail
