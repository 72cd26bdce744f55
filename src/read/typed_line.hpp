// Finds the words in a line where every word counts, as in a spelling list.
#pragma once

#include "read/line.hpp"

namespace wordladder::detail {

// Every word of a row, without its labels, bullets and numbering.
Cells words_of_row(std::string_view row);

// The same for a row that someone typed. It may be one word and its clue.
struct TypedLine {
  Cells words;
  std::string_view clue;
};
TypedLine typed_line_of(std::string_view row);

// The `cold` of `cold: not hot`, which only the lengths of two words make a label.
std::string_view doubtful_label_of(std::string_view row);

}  // namespace wordladder::detail
