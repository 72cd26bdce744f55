// The parts of a worksheet or a book. sheet_document.cpp puts them together.
#pragma once

#include "language/phrases.hpp"
#include "page/paragraph.hpp"
#include "render/formats.hpp"

namespace wordladder::page {

// What the parts of a worksheet share.
struct Sheet {
  Sheet(const PuzzleSet& whole, const Style& how);

  // The sentences that tell a pupil what to do.
  [[nodiscard]] std::string task() const;

  const PuzzleSet& set;
  Style style;
  detail::Phrases phrases;
  std::string title;

  // A book has one for each difficulty, unless its puzzles have dates or are dictated.
  bool has_sections;

  std::vector<const Puzzle*> puzzles;  // Those that can be solved, in the order of their numbers.
};

// The help that a pupil gets with one ladder: what the style asks for, and otherwise what she
// needs.
struct Support {
  Support(const Puzzle& puzzle, const Sheet& sheet);

  bool is_dictated;  // The teacher reads each step of a phonics chain out.
  bool has_clues;
  bool is_scrambled;
  bool hides_last;
  bool has_instructions;
  bool has_bank = false;
};

// The paper, and the part of it that is printed on.
struct Frame {
  explicit Frame(const Style& style);

  // A page of that number, from 1. A book has the number at its foot.
  [[nodiscard]] Drawing page(Drawing content, std::size_t number) const;

  Length paper_width;
  Length paper_height;
  bool is_bound;
  Length inner;  // The margins. The inner one is at the left of an odd page.
  Length top;
  Length width;
  Length height;
};

// A page's heading, with a rule below. The second has the sheet's title beside it, in small type.
Drawing heading(const std::string& text, Drawing beside, const Frame& frame);
Drawing heading_of_part(const std::string& text, const Sheet& sheet, const Frame& frame);

// The height that `head` leaves. Throws `Error` if that is too little.
Length room_below(const Drawing& head, const Frame& frame);

// Each of these gives the contents of some pages.
using Pages = std::vector<Drawing>;

// Puts a copy of `head` above each of `bodies`, and adds the result to `pages`.
void add_headed(Pages& pages, const Drawing& head, Pages bodies);

// The puzzles from `first` to before `last` start a page, and have `room` on each.
struct Section {
  std::size_t first;
  std::size_t last;
  Length room;
};
std::vector<Pages> puzzle_pages(const Sheet& sheet, const std::vector<Section>& sections,
                                Length width);

// A line of a book's contents.
struct Part {
  std::string name;
  std::string numbers;  // Of its puzzles.
  Pages pages{};
};

// The answers or the script, and any letter cards.
std::vector<Part> key_parts(const Sheet& sheet, const Frame& frame);

Pages book_pages(const Sheet& sheet, const Frame& frame);

}  // namespace wordladder::page
