// A whole worksheet, book or picture.
#pragma once

#include "page/drawing.hpp"
#include "wordladder/render.hpp"

namespace wordladder::page {

// The style's format is PDF, HTML or SVG. The first two have the same pages.
Document laid_out(const PuzzleSet& set, const Style& style);

// The bytes of the file.
std::string printed(const PuzzleSet& set, const Style& style);

}  // namespace wordladder::page
