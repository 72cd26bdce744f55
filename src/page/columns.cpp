#include "page/columns.hpp"

namespace wordladder::page {
namespace {

// Cuts text between its lines.
std::vector<Drawing> slices_of(Drawing block, Length room) {
  if (block.height <= room) return {std::move(block)};
  std::vector<Drawing> slices(1);
  Length top = 0;
  for (Passage& passage : block.passages) {
    for (Line& line : passage.lines) {
      const Length descent = line.size / 3;
      if (line.baseline + descent - top > room) {
        top = line.baseline - line.size;
        slices.emplace_back();
      }
      line.baseline -= top;
      slices.back().height = line.baseline + descent;
      slices.back().passages.push_back({passage.role, {std::move(line)}});
    }
  }
  return slices;
}

}  // namespace

std::vector<Drawing> Columns::pages_of(std::vector<Drawing> blocks, Length gap, Length room) const {
  std::vector<Drawing> pages(1);
  int column = 0;
  Length y = 0;
  for (Drawing& block : blocks) {
    for (Drawing& slice : slices_of(std::move(block), room)) {
      if (y + slice.height > room) {
        y = 0;
        column = (column + 1) % count;
        if (column == 0) pages.emplace_back();
      }
      const Length height = slice.height;
      pages.back().add(std::move(slice), column * (width + kGutter), y);
      y += height + gap;
    }
  }
  return pages;
}

}  // namespace wordladder::page
