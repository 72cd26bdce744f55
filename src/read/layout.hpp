// Tells how a line-based list is laid out, from its first lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/input.hpp"

namespace wordladder::detail {

struct Layout {
  enum class Shape {
    lines,        // One entry on each line.
    words,        // Several words on each line.
    definitions,  // A word, then text about it.
    table,        // Cells in columns.
  };

  struct Heading {
    std::string_view text;
    std::uint64_t line;
  };

  Shape shape = Shape::lines;
  char separator = ' ';        // Between words or cells.
  bool markers = false;        // Lines start with a number or a bullet.
  bool upper_case = false;     // Lower-case text after a word is its definition.
  bool keeps_phrases = false;  // A line with a space may be an entry.
  bool quoted = false;         // Entries stand in single quotes.

  std::vector<Heading> titles;
  std::vector<Heading> header;  // Of a one-column list; a table finds its own.
  std::vector<Message> notes;
  std::string_view body;  // The text after the titles and header.
  std::uint64_t body_line = 1;
};

// Bears text that has not been checked to be UTF-8. Throws if the layout is ambiguous.
Layout detect_layout(const Input& input);

}  // namespace wordladder::detail
