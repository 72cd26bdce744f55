// How a list of rows is written.
//
// Titles and the header are told from the first rows (titles.cpp). The format is told from a census
// of all the rows, by one table of rules (rules.cpp).
#pragma once

#include <zlib.h>

#include <map>
#include <span>

#include "read/row_shape.hpp"

namespace wordladder::detail {

// docs/word-lists.md describes each format. Those from `counts` to `fields` have columns.
// clang-format off
enum class ListFormat {
  lines, words, definitions, counts, table, markdown, fields, code, hunspell, knuth, unclear
};
// clang-format on

// The rows with the least checksums: spread evenly over the file, and the same in any order.
template <class Row = std::string_view>
class Sample {
 public:
  void add(std::string_view text, const Row& row) {
    constexpr std::size_t kRows = 128;
    const auto* bytes = reinterpret_cast<const Bytef*>(text.data());
    const std::pair key(crc32_z(text.size(), bytes, std::min<std::size_t>(text.size(), 24)), text);
    if (rows_.size() < kRows || key < rows_.rbegin()->first) rows_.emplace(key, row);
    if (rows_.size() > kRows) rows_.erase(std::prev(rows_.end()));
  }

  // What `convert` makes of each row but `header`.
  template <class Convert>
  [[nodiscard]] auto rows(Convert convert, std::string_view header = {}) const {
    std::vector<std::invoke_result_t<Convert, Row>> all;
    for (const auto& [key, row] : rows_) {
      if (key.second != header) all.push_back(convert(row));
    }
    return all;
  }

 private:
  std::map<std::pair<uLong, std::string_view>, Row> rows_;
};

// What is known of a file's rows, whatever their order. Comments and blank rows do not count.
struct Census {
  void add(std::string_view row, std::string_view stated_separator = "");

  std::uint64_t rows = 0;
  std::uint64_t numbered = 0;
  std::uint64_t compound = 0;  // Rows that are more than a single word.
  Sample<> sample;             // A sample of the compound rows.
  std::uint64_t unquoted = 0;  // Single words that are not in single quotes.
  bool lower_case = false;     // Whether any single word has a small letter.
  bool has_markdown_rule = false;
};

// What parts a list: lone capitals such as `B`, or capitalised words that each open a paragraph.
enum class Headings { none, letters, sections };

struct Dialect {
  [[nodiscard]] Cells cells(std::string_view row) const;
  [[nodiscard]] bool is_heading(std::string_view row) const;

  // Whether the row is one entry and then, perhaps, text about it; and that text.
  [[nodiscard]] bool is_glossed(std::string_view row) const;
  [[nodiscard]] std::string_view gloss(std::string_view row) const;

  // Without its comment, and its number or bullet.
  [[nodiscard]] std::string_view content_of(std::string_view row) const;

  ListFormat format = ListFormat::lines;
  std::string separators;
  std::vector<std::string_view> titles;
  std::vector<std::string_view> first_rows;  // Below the titles.
  std::string_view header;                   // Empty if there is none.
  std::string_view body;                     // What follows the titles and the header.
  Census census;
  bool numbered = false;  // Rows start with a number or a bullet.
  bool quoted = false;    // Entries stand in single quotes.
  Headings headings = Headings::none;
  std::vector<Message> notes;
};

// The format that the user named, or one that a file's first bytes give away.
std::optional<ListFormat> evident_format(const Input& input, bool has_affixes);

// A dialect with only the titles settled, and with the census of its first rows or of all.
Dialect dialect_with_titles(const Input& input);
Dialect with_whole_census(Dialect dialect);

// These settle the format, and then the header. The second throws if the format is unclear.
Dialect with_format(Dialect dialect, const Input& input);
Dialect with_header(Dialect dialect, const Input& input);

// Whether the first of a table's rows names its columns.
enum class Header { none, likely, certain };
Header header_of(std::span<const Cells> rows, const Input& input);

inline Message title_note(const Message& where, std::string_view row) {
  return guess(where, row, "was taken for a title. If it is not",
               {"skip", std::to_string(where.line - 1)});
}

}  // namespace wordladder::detail
