// What a page holds once it is laid out: shapes, and lines of measured text. svg.hpp and pdf.hpp
// only draw these.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder::page {

// Hundredths of a millimetre. Whole numbers give the same pages on every platform.
using Length = int;

consteval Length mm(double millimetres) { return static_cast<Length>(millimetres * 100); }
consteval Length pt(double points) { return mm(points * 25.4 / 72); }

// A sum of lengths stops here, so that no text is long enough to overflow it.
inline constexpr Length kBeyondAnyPage = mm(1'000'000);

// They are drawn in this order.
enum class Pen { shade, rail, dotted, dashed, thin, thick };

struct Ink {
  int grey;      // From 0 for black to 255 for white.
  Length width;  // With 0, the shape is filled and has no outline.
  Length dash;
};
inline constexpr std::array<Ink, 6> kInks{{{232, 0, 0},
                                           {102, 0, 0},
                                           {136, mm(0.2), mm(0.4)},
                                           {0, mm(0.2), mm(1.2)},
                                           {0, mm(0.25), 0},
                                           {0, mm(0.6), 0}}};
inline constexpr int kGreyOfText = 85;

// The origin is at the top left. A rule has no height, and an arc hangs between its top corners.
struct Shape {
  enum class Form { rectangle, rule, arc };

  Form form;
  Pen pen;
  Length x;
  Length y;
  Length width;
  Length height = 0;
};

enum class Face { regular, bold, grey };
enum class Align { left, centre, right };

struct Run {
  std::string text;
  Face face = Face::regular;
};

struct Line {
  std::vector<Run> runs;
  Length size = 0;
  Length x = 0;
  Length baseline = 0;
  Length width = 0;
  Align align = Align::left;  // This edge stays where it is if another font has to stand in.
  bool broke_at_space = false;
};

struct Passage {
  std::string_view role;  // SVG has it as a class, such as "clue".
  std::vector<Line> lines{};
};

struct Drawing {
  Length width = 0;
  Length height = 0;
  std::vector<Shape> shapes{};
  std::vector<Passage> passages{};

  // Puts `part` with its top left at that point, and grows in height to hold it.
  void add(Drawing part, Length x, Length y);
  void add_below(Drawing part, Length gap = 0) { add(std::move(part), 0, height + gap); }
};

// Every page has the same size.
struct Document {
  std::string title;
  std::string language;
  std::vector<Drawing> pages{};
};

}  // namespace wordladder::page
