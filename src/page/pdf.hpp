// Draws pages as a PDF, with the font embedded. The JavaScript package has this in a module of its
// own, which cannot throw.
#pragma once

#include "page/drawing.hpp"

namespace wordladder::page {

struct Pdf {
  std::string bytes;
  std::string fault{};  // A sentence, if there are no bytes.
};

// The font must have every character of the text.
Pdf pdf_of(const Document& document);

}  // namespace wordladder::page
