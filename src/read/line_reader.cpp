#include "read/line_reader.hpp"

#include "read/table.hpp"
#include "read/typed_line.hpp"

namespace wordladder::detail {
namespace {

void add_defined(std::string_view entry, std::string_view gloss, std::string_view row,
                 Collector& collector) {
  collector.add(entry, row);
  if (has_letter(gloss) && collector.meets_definition()) collector.define(entry, gloss);
}

void read_typed_line(std::string_view row, const Input& input, Collector& collector) {
  const auto [words, clue] = typed_line_of(row);
  for (const std::string& word : words) add_defined(word, clue, row, collector);
  if (!clue.empty() && line_of(row).lead() == ":")
    collector.note(input.at(row, "guessed-clue") + ": " + in_quotes(clue) +
                   " was taken for the clue to " + in_quotes(words[0]) +
                   ". If it is a list, put commas between its words.");
  if (const std::string_view label = doubtful_label_of(row); clue.empty() && !label.empty())
    collector.note(
        input.at(row, "guessed-label") + ": " + in_quotes(label) +
        " was taken for a label. If it is a word with a clue, write a dash for the colon.");
}

}  // namespace

void read_line(std::string_view row, ListFormat format, const Input& input, Collector& collector) {
  if (is_blank(row)) return;
  if (is_comment(row)) return collector.skip("a comment", row, row);
  if (format == ListFormat::lines) return collector.add(row, row);
  if (format == ListFormat::words) {
    std::string spaced(row);
    for (const char c : separator_named(input.given.separator))
      std::replace(spaced.begin(), spaced.end(), c, ' ');
    for (const std::string& word : words_of_row(spaced)) collector.add(word, row);
    return;
  }
  if (format == ListFormat::plain && input.is_typed) return read_typed_line(row, input, collector);
  if (input.keeps_punctuation && !has_any(bare(row), " \t,;|"))
    return collector.add(without_quotes(bare(row)), row);
  const Line line = format == ListFormat::plain ? line_of(row) : definition_of(row);
  // A phrase has at most three words. More are likelier a sentence about the first.
  const bool is_sentence =
      !input.keeps_punctuation && std::count(line.entry.begin(), line.entry.end(), ' ') > 2;
  if (line.entry.empty() || (format == ListFormat::plain && (is_sentence || !line.is_clear())))
    return collector.not_understood(row);
  if (trim(line.rest) == ":") return collector.drop("a label", row, row);
  // Only a space parts the word from the rest in `Unit 1` and `vitamin C`.
  if (format == ListFormat::plain && line.lead().empty() && has(bare(row), ' ') &&
      !has(line.entry, ' ') && !has_any(row, "\t([/"))
    collector.cut_short(row, line.entry);
  add_defined(line.entry, line.gloss(), row, collector);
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
    const auto take = [&](std::span<const ScannedLine> lines) {
      handed_on += lines.size();
      while (!(lines = lines.subspan(collector.add_ascii_run(lines))).empty()) {
        const std::string_view row = lines[0].text();
        lines[0].plain ? collector.add(row, row) : read(row);
        lines = lines.subspan(1);
      }
    };
    const LineCounts counts =
        can_scan ? scan_lines(cursor.rest, letters, *kernel, take) : LineCounts();
    collector.pass_over(counts.filled - handed_on);
    input.lines_above += lines_read + counts.breaks;
  });
}

// `words.dat` of the Stanford GraphBase: five letters, a mark, then counts.
void read_knuth(const Input& input, Collector& collector) {
  refuse_column_options(input);
  for (RowCursor cursor(input.text); cursor.next();) {
    const std::string_view line = trim(cursor.row);
    if (line.starts_with('*')) collector.skip("a comment", line, line);
    if (line.empty() || line.starts_with('*')) continue;
    const char mark = line.size() > 5 ? line[5] : ' ';
    const Rarity unmarked = mark == '+' ? kStandard : rarity_of_level(80);
    if (line.size() < 5 || !has("*+ \t", mark)) {
      collector.not_understood(line);
    } else {
      collector.add_rated(line.substr(0, 5), line, mark == '*' ? kEveryday : unmarked);
    }
  }
  if (!has(input.text, "* End of file"))
    collector.note(place(input.name, 0) + " lacks its closing line, and may have been cut short.");
}

}  // namespace wordladder::detail
