// Fills pages with ladders.
//
// The smallest boxes that are good to write in give the number of pages. The boxes then grow as
// far as they can without needing more, and each page spreads its rungs and rows over what is left.
#include "render/sheet_ladder.hpp"

namespace wordladder::page {
namespace {

constexpr Length kGapBetweenLadders = mm(7);

struct LadderRow {
  [[nodiscard]] Length height(Length spread = 0) const {
    Length most = 0;
    for (const Flight& flight : flights)
      most = std::max(most, flight.height() + spread * static_cast<int>(flight.rungs.size()));
    return most;
  }

  Length cell_width;
  std::vector<Flight> flights{};
};
using Leaf = std::vector<LadderRow>;

Length height_of(const Leaf& leaf, Length spread = 0) {
  Length sum = -kGapBetweenLadders;
  for (const LadderRow& row : leaf) sum += kGapBetweenLadders + row.height(spread);
  return sum;
}

// Ladders that stand side by side start level, if there is room for that.
void level_captions(LadderRow& row, Length room) {
  Length tallest = 0;
  for (const Flight& flight : row.flights) tallest = std::max(tallest, flight.caption.height);
  for (Flight& flight : row.flights) {
    if (flight.height() - flight.caption.height + tallest <= room) flight.caption.height = tallest;
  }
}

class Filler {
 public:
  Filler(const Sheet& sheet, Length width) : width_(width) {
    ladders_.reserve(sheet.puzzles.size());
    for (std::size_t place = 0; place < sheet.puzzles.size(); ++place)
      wants_large_boxes_ |= ladders_.emplace_back(sheet, place).wants_large_boxes();
  }

  [[nodiscard]] bool wants_large_boxes() const { return wants_large_boxes_; }

  // Calls `take` with each page, once it is full.
  void fill(const Section& section, Length box,
            const std::function<void(const Leaf&)>& take) const {
    Leaf leaf;
    for (std::size_t next = section.first; next < section.last;) {
      for (LadderRow& row : rows_from(next, section, box)) {
        level_captions(row, section.room);
        if (!leaf.empty() && height_of(leaf) + kGapBetweenLadders + row.height() > section.room)
          take(std::exchange(leaf, {}));
        leaf.push_back(std::move(row));
      }
    }
    take(leaf);
  }

 private:
  [[nodiscard]] Length cell_width(std::size_t columns) const {
    return (width_ + kGapBetweenLadders) / static_cast<int>(columns) - kGapBetweenLadders;
  }

  // A last row that is not full keeps the columns of those above it.
  [[nodiscard]] std::size_t columns_from(std::size_t first, const Section& section,
                                         Length box) const {
    Length widest = ladders_[first].least_width(box);
    for (std::size_t columns = 1;; ++columns) {
      if (columns == section.last - section.first) return columns;
      if (first + columns < section.last)
        widest = std::max(widest, ladders_[first + columns].least_width(box));
      if (widest > cell_width(columns + 1)) return columns;
    }
  }

  // Takes the ladders that fit side by side. They make several rows only if one is too long for a
  // page.
  std::vector<LadderRow> rows_from(std::size_t& next, const Section& section, Length box) const {
    const std::size_t columns = columns_from(next, section, box);
    const Length width = cell_width(columns);
    std::vector<LadderRow> rows;
    for (std::size_t column = 0; column < columns && next < section.last; ++column) {
      std::vector<Flight> flights = ladders_[next++].flights(width, box, section.room);
      for (std::size_t i = 0; i < flights.size(); ++i) {
        if (i == rows.size()) rows.push_back({width});
        rows[i].flights.resize(column);
        rows[i].flights.push_back(std::move(flights[i]));
      }
    }
    return rows;
  }

  Length width_;
  std::vector<SheetLadder> ladders_;
  bool wants_large_boxes_ = false;
};

Drawing drawn(const Leaf& leaf, Length box, Length room) {
  constexpr Length kMostExtraGap = mm(12);
  Length spread = box * 3 / 10;
  while (spread > 0 && height_of(leaf, spread) > room) spread = std::max(0, spread - mm(0.2));
  const Length spare =
      (room - height_of(leaf, spread)) / std::max(static_cast<int>(leaf.size()), 1);
  const Length gap = kGapBetweenLadders + std::min(spare, kMostExtraGap);
  Drawing body;
  for (const LadderRow& row : leaf) {
    const Length y = body.height + (&row == leaf.data() ? 0 : gap);
    Length x = 0;
    for (const Flight& flight : row.flights) {
      if (!flight.rungs.empty()) body.add(flight.drawn(spread), x, y);
      x += row.cell_width + kGapBetweenLadders;
    }
  }
  return body;
}

}  // namespace

std::vector<Pages> puzzle_pages(const Sheet& sheet, const std::vector<Section>& sections,
                                Length width) {
  constexpr Length kPrecision = mm(0.3);
  const Filler filler(sheet, width);
  const auto pages_with = [&](Length box) {
    std::size_t count = 0;
    for (const Section& section : sections)
      filler.fill(section, box, [&](const Leaf&) { ++count; });
    return count;
  };
  const bool is_book = sheet.style.book;
  Length box = is_book ? mm(9) : filler.wants_large_boxes() ? mm(13) : mm(11);
  const std::size_t fewest = pages_with(box);
  for (Length too_large = is_book ? mm(14) : mm(18); too_large - box > kPrecision;) {
    const Length middle = (box + too_large) / 2;
    (pages_with(middle) <= fewest ? box : too_large) = middle;
  }
  std::vector<Pages> all;
  for (const Section& section : sections) {
    Pages& pages = all.emplace_back();
    filler.fill(section, box,
                [&](const Leaf& leaf) { pages.push_back(drawn(leaf, box, section.room)); });
  }
  return all;
}

}  // namespace wordladder::page
