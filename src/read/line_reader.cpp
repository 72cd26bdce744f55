#include "read/line_reader.hpp"

#include "read/table.hpp"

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
  if (!clue.empty() && trim(line_of(row).rest).starts_with(':'))
    collector.note(input.at(row, "guessed-clue") + ": " + in_quotes(clue) +
                   " was taken for the clue to " + in_quotes(words[0]) +
                   ". If it is a list, put commas between its words.");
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
  if (line.entry.empty() || (format == ListFormat::plain && !line.is_clear()))
    return collector.not_understood(row);
  if (trim(line.rest) == ":") return collector.drop("a label", row, row);
  add_defined(line.entry, line.gloss(), row, collector);
}

ListFormat line_format_asked_for(const Input& input) {
  if (input.shares_options || !is_one_of(input.given.column, {"1", "all"}))
    return ListFormat::plain;
  return input.given.column == "1" ? ListFormat::definitions : ListFormat::words;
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
