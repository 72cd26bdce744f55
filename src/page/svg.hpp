// Draws pages as SVG, alone or in HTML. The font is not embedded. If the reader lacks it, each line
// of the font that stands in is held to the width that was measured.
#pragma once

#include "page/drawing.hpp"

namespace wordladder::page {

// A file that shows the first page.
std::string svg_of(const Document& document);

// Unless it `asks_for_its_paper`, each page shrinks to fit the paper that it is printed on.
std::string html_of(const Document& document, bool asks_for_its_paper);

}  // namespace wordladder::page
