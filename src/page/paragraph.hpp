// Measures text, and breaks it into lines.
#pragma once

#include "page/drawing.hpp"

namespace wordladder::page {

struct Type {
  std::string_view role;
  Length size;
  Align align = Align::left;
};

// The lines break at spaces, or within a word that is wider than `width`. The text may hold
// anything.
Drawing paragraph(const std::vector<Run>& runs, Length width, const Type& type);

// The width of `run` on one line.
Length width_of(const Run& run, Length size);

// The largest size, up to `most`, at which it fits on one line.
Length size_to_fit(const Run& run, Length width, Length most);

// A line whose middle is that of the square, as large as a letter in a box should be.
Line line_in_square(const Run& run, Length x, Length y, Length side);

// The first character that the font lacks, or an empty text. Its width has been guessed.
std::string_view first_unknown(std::string_view text);

bool has_right_to_left(std::string_view text);

}  // namespace wordladder::page
