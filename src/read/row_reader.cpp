// Reads the formats that are made of rows, as a table or a line at a time.
#include "read/line_reader.hpp"
#include "read/table.hpp"

namespace wordladder::detail {
namespace {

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

// A capitalised word above a small one may be a header, but more likely a phone gave it its
// capital.
void note_if_unlike(std::string_view body, const Input& input, Collector& collector) {
  const std::string_view first = first_row(body);
  const Casing casing = casing_of(first);
  // A dictionary may well start with `A` or `AAA`.
  if (!casing.starts_upper || (!casing.has_lower && first.size() < 4) || !is_bare_word(first))
    return;
  const std::string_view next = first_row(body.substr(first.data() + first.size() - body.data()));
  if (!casing_of(next).has_lower || casing_of(next).has_upper) return;
  collector.note(input.at(first, "guessed-header") + ": " + in_quotes(first) +
                 " was taken for a word. If it is a header, use " +
                 Setting{"header", "", Setting::Kind::on} + ".");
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
