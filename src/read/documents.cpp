#include "read/documents.hpp"

#include "markup/markup.hpp"
#include "read/line_reader.hpp"

namespace wordladder::detail {
namespace {

// Puts a translation in the place of an input's text, for as long as it lives.
class Translated {
 public:
  Translated(Input& input, std::string translation) : input_(input), text_(std::move(translation)) {
    if (const std::size_t fault = text_.find('\0'); fault != kNowhere)
      throw Error(place(input.name, line_at(text_, fault)) + ": " + text_.substr(fault + 1));
    original_ = std::exchange(input.text, text_);
  }
  Translated(const Translated&) = delete;
  Translated& operator=(const Translated&) = delete;
  ~Translated() { input_.text = original_; }

 private:
  Input& input_;
  std::string text_;
  std::string_view original_;
};

// Before version 0.5, md4c wants three hyphens in each cell of `|-|:-:|`, where GitHub wants one.
std::string with_long_rules(std::string_view text) {
  std::string longer;
  for (RowCursor cursor(text); cursor.next(); longer += '\n') {
    const bool is_rule = has(cursor.row, '|') && is_blank(cursor.row);
    for (const char c : cursor.row) longer.append(is_rule && c == '-' ? 3 : 1, c);
  }
  return longer;
}

}  // namespace

void find_tables_in_document(ListFormat format, Input& input, ListSearch search) {
  search.takes_keys = format != ListFormat::xml || has(top_of(input.text), "<plist");
  std::optional<Translated> translated;
  if (format == ListFormat::xml) translated.emplace(input, xml_as_json(input.text));
  if (format == ListFormat::yaml) translated.emplace(input, yaml_as_json(input.text));
  const Token first = Lexer(input.text).token;
  // A program's list may be saved as JSON, and JSON as a program.
  const bool is_data =
      first.is({"[", "{"}) && (format != ListFormat::code || starts_like_json(input.text));
  if (is_data) return find_tables(take_json(input), input, search);
  if (first.kind != Token::end) find_tables_in_program(input, std::move(search));
}

void read_document(ListFormat format, Input& input, Collector& collector) {
  const std::string asked = input.given.column;
  const auto take = [&](CellTable table, const std::string& column) {
    Input rest = input;
    rest.given.column = column;
    collector.has_asked_column |= column != asked;
    add_table(std::move(table), rest, collector);
  };
  find_tables_in_document(
      format, input, {.column = asked, .take_table = take, .leave_out = [&](std::string_view code) {
                        collector.drop("other code",
                                       joined(pieces(code.substr(0, 200), " \r\n"), " "), code);
                      }});
}

void read_markdown(Input& input, Collector& collector) {
  const Translated translated(input, markdown_as_lines(with_long_rules(input.text)));
  struct MarkdownTable {
    Cells header;
    std::vector<std::string_view> rows;
  };
  std::vector<MarkdownTable> tables;
  std::vector<std::string_view> items;
  const auto cells = [](std::string_view row) { return cells_of(row.substr(1), "\t"); };
  for (RowCursor cursor(input.text); cursor.next();) {
    const std::string_view line = cursor.row;
    if (line.starts_with(kProse)) collector.drop("prose", line.substr(1), line);
    if (line.starts_with(kItem)) items.push_back(line.substr(1));
    const bool is_header = line.starts_with(kHeaderRow);
    // A header may have nothing in it.
    if (is_header || (line.starts_with(kTableRow) && tables.empty())) tables.emplace_back();
    if (is_header && input.given.header != false) {
      tables.back().header = cells(line);
    } else if (is_header || line.starts_with(kTableRow)) {
      tables.back().rows.push_back(line);
    }
  }

  // Once one table's header says that it has the words, every table's must.
  const auto has_words = [&](const MarkdownTable& table) {
    return std::any_of(table.header.begin(), table.header.end(), [&](const std::string& cell) {
      return names_the_words(cell) || is_named(cell, input.given.column);
    });
  };
  const bool are_named = std::any_of(tables.begin(), tables.end(), has_words);
  for (const MarkdownTable& table : tables) {
    if (table.rows.empty()) continue;
    if (are_named && !has_words(table)) {
      collector.drop("a table of something else", joined(cells(table.rows[0]), " "), table.rows[0]);
      continue;
    }
    add_table({table.header,
               [&](Cells&, const TakeRow& take) {
                 for (const std::string_view row : table.rows) take(cells(row), row);
               }},
              input, collector);
  }
  if (tables.empty()) refuse_column_options(input);
  for (const std::string_view item : items)
    read_line(item, line_format_asked_for(input), input, collector);
}

}  // namespace wordladder::detail
