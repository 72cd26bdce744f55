// Reads lists with one word on a line, several, or one with its definition.
#include <algorithm>

#include "read/cells.hpp"
#include "read/columns.hpp"
#include "read/formats.hpp"
#include "read/sample.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

using Shape = Layout::Shape;

void read_several(std::string_view line, std::uint64_t number, bool at_spaces,
                  Collector& collector) {
  Cells cells;
  const std::string_view separators = at_spaces ? " \t,;|" : "\t,;|";
  if (!split_cells(line, separators, cells)) return collector.add(line, number);
  for (const std::string& cell : cells) {
    if (!cell.empty()) collector.add(without_quotes(cell), number);
  }
}

void read_line(std::string_view line, std::uint64_t number, const Layout& layout,
               Collector& collector) {
  const auto ordinary = [](char c) { return static_cast<unsigned char>(c) >= '0' && c != ';'; };
  if (can_scan(layout) && !line.empty() && std::all_of(line.begin(), line.end(), ordinary)) {
    return collector.add(line, number);
  }
  if (is_empty_row(line)) return;
  if (is_comment(line)) return collector.skip("a comment", line, number);
  line = without_comment(line);
  if (layout.markers) line = without_marker(line);

  if (layout.shape == Shape::words) {
    if (line.ends_with('.')) line.remove_suffix(1);
    const bool at_spaces = layout.separator == ' ' || !has(line, layout.separator) ||
                           same_length(pieces(line, " \t,;|"));
    return read_several(line, number, at_spaces, collector);
  }
  // A definition far down a list whose first lines had none.
  const std::size_t tab = line.find('\t');
  const bool defined = (layout.upper_case && has_upper_case_headword(line)) ||
                       (tab != std::string_view::npos && has(line.substr(tab), ' '));
  if (layout.shape == Shape::definitions || defined) {
    const bool phrase = tab != std::string_view::npos && !is_definition(line.substr(0, tab));
    return collector.add(phrase ? line.substr(0, tab) : headword_of(line), number);
  }
  if (layout.quoted || has_any(line, "\t,;\"")) return read_several(line, number, false, collector);
  collector.add(line, number);
}

std::string format_of(const Layout& layout) {
  if (layout.shape == Shape::definitions) return "words with definitions";
  if (layout.shape == Shape::words) return "several words a line";
  return layout.markers ? "numbered or bulleted list" : "one word a line";
}

void check_column_options(const Input& input, const Layout& layout) {
  const bool names_header =
      !layout.header.empty() && input.options.frequency.empty() &&
      lowered(without_quotes(layout.header.front().text)) == lowered(input.options.column);
  const bool follows_marker = layout.markers && input.options.column == "2";
  if (!names_header && !follows_marker) refuse_column_options(input);
}

// A line past the limit covers one of these evenly spaced points, so few need a look.
bool has_long_line(std::string_view text) {
  for (std::size_t at = kMaxLineBytes; at < text.size(); at += kMaxLineBytes) {
    const std::size_t begin = text.find_last_of("\r\n", at) + 1;
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    if (end > begin + kMaxLineBytes) return true;
  }
  return false;
}

}  // namespace

std::string read_plain(const Input& input, const Layout& layout, Collector& collector) {
  check_column_options(input, layout);
  LineCursor cursor(layout.body, input.name, layout.body_line);
  for (std::string_view line; cursor.next(line);) {
    read_line(line, cursor.number(), layout, collector);
  }
  return format_of(layout);
}

bool can_scan(const Layout& layout) {
  return (layout.shape == Shape::lines || layout.shape == Shape::definitions) && !layout.markers &&
         !layout.quoted;
}

std::optional<std::string> scan_plain(const Input& input, const Layout& layout, ScanKernel kernel,
                                      Collector& collector) {
  check_column_options(input, layout);
  if (has_long_line(layout.body)) return std::nullopt;
  constexpr std::size_t kMostExpected = 1 << 20;
  const std::size_t letters = input.options.letters;
  const char* current = nullptr;
  const auto find_line = [&]() -> std::uint64_t {
    if (letters != 0) return 0;  // The report is partial anyway.
    return line_at(input.text, static_cast<std::size_t>(current - input.text.data()));
  };
  collector.expect(std::min(layout.body.size() / (letters + 1), kMostExpected), find_line);
  bool clean = true;
  scan_lines(layout.body, letters, kernel, [&](std::span<const ScannedLine> lines) {
    for (; clean; lines = lines.subspan(1)) {
      lines = lines.subspan(collector.add_ascii_run(lines));
      if (lines.empty()) return;
      const std::string_view line = lines.front().text();
      current = line.data();
      if (lines.front().plain) {
        collector.add(line, 0);
        continue;
      }
      clean = is_utf8(line) && !has(line, '\0');
      if (clean) read_line(line, 0, layout, collector);
    }
  });
  collector.expect(0, {});
  return clean ? std::optional(format_of(layout)) : std::nullopt;
}

}  // namespace wordladder::detail
