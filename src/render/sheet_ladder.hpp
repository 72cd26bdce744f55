// Draws one ladder of a worksheet: its caption, its rungs and its word bank.
#pragma once

#include "render/sheet.hpp"

namespace wordladder::page {

// A ladder, or as much of one as fits a page. Its rungs can still be spread to fill that.
struct Flight {
  [[nodiscard]] Length height() const;

  // Each rung gains `spread` in height.
  [[nodiscard]] Drawing drawn(Length spread) const;

  Drawing caption;
  std::vector<Drawing> rungs{};
  Drawing bank{};
  Length left = 0;  // The outer edges of the rails.
  Length right = 0;
  Length rules_end = 0;  // If it is not 0, a rule runs to here below each rung's text.
};

class SheetLadder {
 public:
  // `sheet` must outlive this. The ladder is that at `place` among its puzzles.
  SheetLadder(const Sheet& sheet, std::size_t place);

  // Young pupils need more room to write in.
  [[nodiscard]] bool wants_large_boxes() const { return has_text() || support_.is_dictated; }

  // In these two, `box` is the side of a letter's box.
  [[nodiscard]] Length least_width(Length box) const;

  // The boxes shrink if that keeps the ladder within `width`, or on one page of `room`. One that
  // is still too long takes several flights.
  [[nodiscard]] std::vector<Flight> flights(Length width, Length box, Length room) const;

 private:
  struct Rung {
    std::vector<std::string> boxes;
    bool is_given = false;
    std::string instruction{};
    std::string clue{};
    bool is_lettered = false;  // Its clue is one of those that are out of order.
  };

  [[nodiscard]] bool has_text() const { return support_.has_clues || support_.has_instructions; }
  [[nodiscard]] std::vector<Run> caption_of(const Puzzle& puzzle, std::size_t number) const;
  [[nodiscard]] Flight whole(Length width, Length box) const;
  [[nodiscard]] std::vector<Flight> split(Flight all, Length room) const;
  [[nodiscard]] Drawing boxes_of(const Rung& rung, Length box) const;
  [[nodiscard]] Drawing text_of(std::size_t row, Length width, Length box) const;

  const Sheet& sheet_;
  std::size_t number_;
  Support support_;
  std::vector<Run> caption_;
  std::vector<Rung> rungs_;  // From the top down.
  std::vector<Run> bank_;
  int most_boxes_ = 1;
};

// A solved ladder, whose changed letters are shaded.
Drawing example_ladder(const Ladder& words, Length box);

}  // namespace wordladder::page
