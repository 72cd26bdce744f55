// Reads CSV, TSV, and frequency lists whose columns are separated by spaces.
#include <algorithm>

#include "read/cells.hpp"
#include "read/columns.hpp"
#include "read/formats.hpp"

namespace wordladder::detail {
namespace {

class RowCursor {
 public:
  RowCursor(const Input& input, const Layout& layout)
      : lines_(layout.body, input.name, layout.body_line), layout_(layout) {}

  // Passes over comments and empty rows.
  bool next(Cells& row, Collector* collector = nullptr) {
    while (lines_.next(line_)) {
      number_ = lines_.number();
      if (is_empty_row(line_)) continue;
      if (is_comment(line_)) {
        if (collector != nullptr) collector->skip("a comment", line_, number_);
        continue;
      }
      if (layout_.markers) line_ = without_marker(trim(line_));
      split(row);
      return true;
    }
    return false;
  }

  [[nodiscard]] bool at_end() const {
    return lines_.rest().find_first_not_of(" \t\r\n,;") == std::string_view::npos;
  }
  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] std::string_view line() const { return line_; }

 private:
  void split(Cells& row) {
    if (layout_.separator == ' ') return split_at_numbers(without_comment(line_), row);
    const std::string_view separator(&layout_.separator, 1);
    // A quoted cell may run over several lines, to one that could close it.
    for (std::size_t tries = 0; !split_cells(line_, separator, row); ++tries) {
      // Tab-separated files often quote nothing, and then a quotation mark is just text.
      if (layout_.separator == '\t' && !closes_soon()) return split_unquoted(row);
      std::string_view more;
      do {
        if (!lines_.next(more) || tries > kMostQuotedLines) {
          throw Error(place(lines_.name(), number_) +
                      ": a quotation mark is never closed. The file may have been cut short.");
        }
      } while (!has(more, '"'));
      line_ = {line_.data(), static_cast<std::size_t>(more.data() + more.size() - line_.data())};
      if (line_.size() > kMaxLineBytes) throw line_too_long(lines_.name(), number_);
    }
  }

  [[nodiscard]] bool closes_soon() const {
    const std::string_view ahead = lines_.rest().substr(0, 4096);
    const std::size_t quote = ahead.find('"');
    return quote != std::string_view::npos && !has(ahead.substr(0, quote), '\t');
  }

  void split_unquoted(Cells& row) const {
    row.assign(1, "");
    for (const char c : line_) {
      if (c == layout_.separator) {
        row.emplace_back();
      } else {
        row.back() += c;
      }
    }
  }

  static constexpr std::size_t kMostQuotedLines = 200;

  LineCursor lines_;
  const Layout& layout_;
  std::string_view line_;
  std::uint64_t number_ = 0;
};

std::string table_format(char separator) {
  switch (separator) {
    case ' ':
      return "words with numbers";
    case '\t':
      return "table separated by tabs";
    case ',':
      return "table separated by commas";
    default:
      return separator == ';' ? "table separated by semicolons" : "table separated by bars";
  }
}

}  // namespace

std::string read_table(const Input& input, const Layout& layout, Collector& collector) {
  constexpr std::size_t kSampleCells = 4096;
  std::vector<Cells> sample;
  RowCursor ahead(input, layout);
  std::size_t cells = 0;
  for (Cells row; (cells < kSampleCells || sample.size() < 2) && ahead.next(row);) {
    // A header has no numbers to split at.
    if (sample.empty() && layout.separator == ' ' && row.size() == 1) {
      const auto headings = pieces(ahead.line(), " \t");
      row.assign(headings.begin(), headings.end());
    }
    cells += row.size();
    sample.push_back(row);
  }
  const bool has_header = !sample.empty() && starts_with_header(sample, input);
  const Cells header = has_header ? sample.front() : Cells();
  const Columns columns(header, std::span(sample).subspan(has_header ? 1 : 0), input);

  RowCursor rows(input, layout);
  bool first = true;
  for (Cells row; rows.next(row, &collector); first = false) {
    // Files that were joined repeat their header.
    if (has_header && (first || (row == header && row.size() > 1))) {
      collector.skip("a header", rows.line(), rows.number());
    } else if (columns.is_total(row, sample) && rows.at_end()) {
      collector.skip("a total", rows.line(), rows.number());
    } else {
      columns.add_row(row, rows.number(), collector);
    }
  }
  return table_format(layout.separator);
}

}  // namespace wordladder::detail
