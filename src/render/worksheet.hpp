// A worksheet that fits both A4 and Letter. No paper size is set, so the pages are laid out here
// for the smaller of each measure, in millimetres.
#pragma once

#include "language/phrases.hpp"
#include "render/formats.hpp"

namespace wordladder::detail {

std::string worksheet(const PuzzleSet& set, const Style& style);

inline constexpr int kPageWidth = 180;
inline constexpr int kGapOnPage = 8;

// What the parts of a worksheet share.
struct Sheet {
  const PuzzleSet& set;
  const Style& style;
  Phrases phrases{set.language};
  std::vector<const Puzzle*> puzzles{};  // A pupil cannot do one that has no ladder.

  [[nodiscard]] std::string title() const {
    return set.title.empty() ? phrases("title") : set.title;
  }
};

// The help that a pupil gets with one ladder: what the style asks for, and otherwise what she
// needs.
struct Support {
  Support(const Puzzle& puzzle, const Sheet& sheet);

  bool is_dictated;  // The teacher reads each step of a phonics chain out.
  bool has_clues;
  bool hides_last;
  bool has_instructions;
  bool has_bank = false;
};

struct Block {
  std::string html;
  int width = 0;
  int height = 0;
};

// One ladder, which is made to fit a page that has `room` for puzzles.
Block ladder_block(const Sheet& sheet, std::size_t place, int room);

// The teacher's pages: the answers or the script, and any letter cards.
std::string teachers_pages(const Sheet& sheet);

// A user's text may hold anything.
inline std::string html_text(std::string_view text) { return xml_text(printable(text)); }

// Opens a page, with `beside` at the right of its heading.
std::string page_start(std::string_view kind, const std::string& heading,
                       const std::string& beside);

}  // namespace wordladder::detail
