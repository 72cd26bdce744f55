#include "page/drawing.hpp"

#include <algorithm>

namespace wordladder::page {

void Drawing::add(Drawing part, Length x, Length y) {
  for (Shape& shape : part.shapes) {
    shape.x += x;
    shape.y += y;
    shapes.push_back(shape);
  }
  for (Passage& passage : part.passages) {
    for (Line& line : passage.lines) {
      line.x += x;
      line.baseline += y;
    }
    passages.push_back(std::move(passage));
  }
  height = std::max(height, y + part.height);
}

}  // namespace wordladder::page
