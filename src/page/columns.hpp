// Pours blocks into the columns of as many pages as they need.
#pragma once

#include "page/drawing.hpp"

namespace wordladder::page {

struct Columns {
  static constexpr Length kGutter = mm(6);

  // As many as are at least `least` wide.
  Columns(Length whole_width, Length least)
      : count(std::max(1, (whole_width + kGutter) / (least + kGutter))),
        width((whole_width + kGutter) / count - kGutter) {}

  // A block stays whole, unless it is taller than `room`. Only text may be that.
  [[nodiscard]] std::vector<Drawing> pages_of(std::vector<Drawing> blocks, Length gap,
                                              Length room) const;

  int count;
  Length width;
};

}  // namespace wordladder::page
