// Reads the formats that are made of rows. They differ only in how a row is cut into cells, and in
// whether every cell is an entry or one column is.
#include "read/formats.hpp"

namespace wordladder::detail {
namespace {

using enum ListFormat;

class RowReader {
 public:
  RowReader(const Input& input, const Dialect& dialect, Collector& collector)
      : input_(input), dialect_(dialect), format_(dialect.format), collector_(collector) {
    for (const auto title : dialect.titles) collector.skip("a title", trim(title), title);
    for (const Message& note : dialect.notes) collector.note(note);
    if (!dialect.header.empty()) collector.skip("a header", dialect.header, dialect.header);
    if (!dialect.header.empty() && format_ != fields) header_ = cells(dialect.header);
    collector.strips_marks = !input.keeps_punctuation && input.given.format != "lines";
    const std::string& column = input.given.column;
    const bool is_ours =
        is_heading_named(joined(header_, ""), column) || (dialect.numbered && column == "2");
    if (format_ < counts && (!is_ours || !input.given.frequency.empty()))
      refuse_column_options(input);
    if (format_ >= counts && format_ != markdown) choose_columns(dialect.census.sample);
  }

  // `rest` is the text below `row`.
  void read(std::string_view row, std::string_view rest) {
    if (format_ < counts && dialect_.headings == Headings::none && is_just_a_word(row) &&
        !has_any(row, dialect_.separators))
      return collector_.add(row, row);
    if (is_blank(row) || is_markdown_rule(row)) return;
    if (is_comment(row, format_ < counts ? "" : std::string_view(dialect_.separators)))
      return collector_.skip("a comment", row, row);
    if (dialect_.is_heading(row)) return collector_.drop("a heading", row, row, no_header());
    if (input_.given.format == "lines") return collector_.add(row, row);
    if (format_ == markdown && !is_in_table(row, rest)) return;
    const Cells parts = cells(row);
    if (!columns_ && dialect_.is_glossed(row) && collector_.meets_definition())
      collector_.define(parts.front(), dialect_.gloss(row));
    if (!columns_) return add_entries(parts, row);
    // Files that were joined repeat their header.
    if (parts == header_ && parts.size() > 1) return collector_.skip("a header", row, row);
    if (rest.find_first_not_of(" \t\r\n,;") == kNowhere && columns_->is_total(parts, sample_))
      return collector_.drop("a total", row, row);
    columns_->add_row(parts, row, collector_);
  }

 private:
  void choose_columns(const Sample<>& sample) {
    sample_ = sample.rows([&](auto row) -> Cells { return cells(row); }, dialect_.header);
    columns_.emplace(header_, sample_, input_);
  }

  Cells cells(std::string_view row) {
    if (format_ != fields) return dialect_.cells(row);
    Cells values;
    for (const std::string_view field : dialect_.cells(row)) {
      const std::size_t at = field.find('=');
      if (at != kNowhere)
        put_field(field.substr(0, at), without_quotes(field.substr(at + 1)), header_, values);
    }
    return values;
  }

  // Each Markdown table has its own header. Once one names the words' column, all must.
  bool is_in_table(std::string_view row, std::string_view rest) {
    const std::string& column = input_.given.column;
    const auto holds_words = [&](auto& cell) {
      return names_the_words(cell) || lowered(cell) == "term" || is_heading_named(cell, column);
    };
    if (RowCursor below(rest); below.next() && is_markdown_rule(below.row)) {
      columns_.reset();
      if (all_digits(column) || share(header_, holds_words) == 0 ||
          share(cells(row), holds_words) > 0) {
        header_ = input_.given.header == false ? Cells() : cells(row);
        Sample<> sample;
        while (below.next() && has(below.row, '|')) sample.add(below.row, below.row);
        choose_columns(sample);
      }
    }
    if (!has(row, '|') || !columns_) collector_.drop("no part of a table of words", row, row);
    return has(row, '|') && columns_;
  }

  void add_entries(const Cells& entries, std::string_view row) {
    if (entries.size() > 1 && format_ == lines)
      collector_.note_once("split-line", row, row, "was read as several words. If it is one",
                           {"read-as", "lines"});
    for (const std::string& entry : entries) {
      if (has(entry, ' ') && !input_.keeps_punctuation)
        collector_.note_once("skipped-phrases", entry, row,
                             "and other entries with spaces were skipped. To split them",
                             {"read-as", "words"});
      collector_.add(entry, row);
    }
  }

  const Input& input_;
  const Dialect& dialect_;
  ListFormat format_;
  Collector& collector_;
  Cells header_;
  std::vector<Cells> sample_;
  std::optional<Columns> columns_;
};

std::string name_of(const Dialect& dialect) {
  constexpr std::array kNames{
      "one word a line",    "several words a line", "words with definitions",
      "words with numbers", "table separated by ",  "Markdown tables",
      "named fields"};
  if (dialect.format == lines && dialect.numbered) return "numbered or bulleted list";
  return kNames.at(static_cast<std::size_t>(dialect.format)) +
         (dialect.format == table ? plural_name_of(dialect.separators) : "");
}

}  // namespace

std::string_view Dialect::content_of(std::string_view row) const {
  if (format < table) row = without_comment(row);
  return numbered ? without_marker(trim(row)) : row;
}

bool Dialect::is_glossed(std::string_view row) const {
  if (format != lines) return format == definitions;
  row = content_of(row);
  return has(row, '\t') && has(row, ' ');
}

std::string_view Dialect::gloss(std::string_view row) const {
  return without_lead(content_of(row).substr(cells(row).front().size()));
}

Cells Dialect::cells(std::string_view row) const {
  const bool glossed = is_glossed(row);
  row = content_of(row);
  if (format == counts && row.data() != trim(header).data()) return phrases_and_figures(row);
  if (format >= counts) return cells_of(row, format == counts ? " \t" : separators);
  if (glossed) {
    // With separators, the user asked for the first word of each line.
    const std::string_view head = headword_of(row);
    const bool cuts = head.empty() || (!separators.empty() && has(head, ' ') && !has(row, '\t'));
    return {std::string(cuts ? row.substr(0, row.find_first_of(separators)) : head)};
  }
  if (format == lines && !quoted && !has_any(row, "\t,;\"")) return {std::string(row)};
  const bool at_spaces =
      format == words && (!has_any(row, separators) || has_words_of_one_length(row));
  if (format == words && row.ends_with('.')) row.remove_suffix(1);
  Cells entries = cells_of(row, separators + std::string(at_spaces ? kBetweenWords : kSeparators));
  std::erase(entries, "");
  for (std::string& entry : entries) entry = std::string(without_quotes(entry));
  return entries;
}

std::string read_rows(const Input& input, const Dialect& dialect, Collector& collector) {
  RowReader reader(input, dialect, collector);
  const bool is_csv = dialect.format == table && !has(dialect.separators, ' ');
  const std::string_view otherwise = input.named({"csv"}) ? kSeparators : "";
  for (RowCursor cursor(dialect.body, is_csv ? dialect.separators : otherwise); cursor.next();) {
    if (is_csv && cursor.quotes != RowCursor::Quotes::closed && dialect.separators != "\t")
      throw Error(input.at(cursor.row) +
                  ": a quotation mark is never closed. Was the file cut short?");
    reader.read(cursor.row, cursor.rest);
  }
  return name_of(dialect);
}

std::string scan_rows(const Input& input, const Dialect& dialect, ScanKernel kernel,
                      Collector& collector) {
  const std::size_t letters = collector.expect_scan(dialect.body.size());
  RowReader reader(input, dialect, collector);
  // The lines that the scan passes over are single words, and a list is mostly of those.
  Dialect seen{.first_rows = dialect.first_rows, .census{.lower_case = dialect.census.lower_case}};
  Census& census = seen.census;
  census.add(dialect.header);
  std::uint64_t plain = 0;
  bool clean = true;
  scan_lines(dialect.body, letters, kernel, [&](std::span<const ScannedLine> lines) {
    for (plain += lines.size(); clean; lines = lines.subspan(1)) {
      lines = lines.subspan(collector.add_ascii_run(lines));
      if (lines.empty()) return;
      const std::string_view line = lines[0].text();
      if (lines[0].plain || (is_just_a_word(line) && is_utf8(line))) {
        collector.add(line, line);
        continue;
      }
      --plain;
      RowCursor cursor(has(line, '"') ? line : "", kSeparators);
      cursor.next();
      clean = is_utf8(line) && !has(line, '\0') && cursor.quotes == RowCursor::Quotes::closed;
      if (clean) census.add(line);
      if (clean) reader.read(line, "");
    }
  });
  // The lines that the scan handed on usually show that. If they do not, every line is examined.
  const auto are_enough = [&] {
    return (census.compound + census.numbered) * 5 <= census.rows + plain;
  };
  if (clean && (dialect.format == definitions || !are_enough())) {
    plain = 0;
    scan_lines(dialect.body, 0, kernel, [&](std::span<const ScannedLine> lines) {
      for (const ScannedLine& line : lines) {
        if (!line.plain && !is_just_a_word(line.text())) continue;
        ++plain;
        if (census.lower_case || std::all_of(line.begin, line.begin + line.size, is_upper))
          continue;
        census.lower_case = casing_of(line.text()).has_lower;
      }
    });
  }
  if (!clean || census.numbered * 2 > census.rows + plain ||
      (dialect.format == lines && !are_enough()))
    return {};
  census.rows += plain;
  const Dialect found = with_format(std::move(seen), input);
  return found.format == dialect.format && found.separators.empty() ? name_of(dialect) : "";
}

// `words.dat` of the Stanford GraphBase: five letters, a mark, then counts.
std::string read_knuth(const Input& input, Collector& collector) {
  refuse_column_options(input);
  for (RowCursor cursor(input.text); cursor.next();) {
    const std::string_view line = trim(cursor.row);
    if (line.starts_with('*')) collector.skip("a comment", line, line);
    if (line.empty() || line.starts_with('*')) continue;
    const char mark = line.size() > 5 ? line[5] : ' ';
    if (line.size() < 5 || !has("*+ \t", mark))
      throw Error(input.at(line) + ": " + in_quotes(line) +
                  " is not five letters and a mark, as an entry of words.dat must be.");
    const Rarity unmarked = mark == '+' ? kStandard : rarity_of_level(80);
    collector.add_rated(line.substr(0, 5), line, mark == '*' ? kEveryday : unmarked);
  }
  if (!has(input.text, "* End of file"))
    collector.note(place(input.name, 0) + " lacks its closing line, and may have been cut short.");
  return "Stanford GraphBase words.dat";
}

}  // namespace wordladder::detail
