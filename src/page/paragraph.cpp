#include "page/paragraph.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <memory>

#include "page/font_widths.hpp"
#include "text/utf8.hpp"
#include "wordladder/text.hpp"

namespace wordladder::page {
namespace {

using detail::take_code_point;

// The room for a line, and the depth of its baseline, in hundredths of the size.
constexpr int kLineHeight = 130;
constexpr int kBaseline = 98;

struct Glyph {
  std::int32_t code_point;
  Face face;
  int units;
};

int stored_width(std::int32_t c, Face face) {
  if (c < 0 || c >= kCodePointsMeasured) return 0;
  return kFontWidths[face == Face::bold ? 1 : 0][static_cast<std::size_t>(c)];
}

// What the font lacks is set in one of the reader's, so the guess errs on the wide side.
int units_of(std::int32_t c, Face face) {
  constexpr std::int32_t kFirstOfIndia = 0x900;
  if (const int stored = stored_width(c, face); stored > 0) return stored - 1;
  const int cells = utf8proc_charwidth(c);
  return kUnitsPerEm * (cells == 0 ? 0 : cells == 2 ? 125 : c < kFirstOfIndia ? 70 : 100) / 100;
}

// A PDF cannot place an accent on a letter, so the two are made one where Unicode has that.
std::string composed(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> made(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  if (!made) throw std::bad_alloc();
  return reinterpret_cast<const char*>(made.get());
}

// Line breaks and tabs are spaces, and spaces in a row become one, as they would in SVG.
void add_glyphs(std::vector<Glyph>& glyphs, const Run& run) {
  constexpr std::int32_t kSoftHyphen = 0xAD;
  std::string text = run.text;
  for (const char gap : {'\t', '\n', '\r'}) std::replace(text.begin(), text.end(), gap, ' ');
  text = composed(printable(text));
  for (std::string_view rest = text; !rest.empty();) {
    const std::int32_t c = take_code_point(rest);
    if (c == kSoftHyphen || (c == ' ' && (glyphs.empty() || glyphs.back().code_point == ' ')))
      continue;
    glyphs.push_back({c, run.face, units_of(c, run.face)});
  }
}

Length length_of(std::int64_t units, Length size) {
  return static_cast<Length>(
      std::min<std::int64_t>((units * size + kUnitsPerEm - 1) / kUnitsPerEm, kBeyondAnyPage));
}

Line line_of(const Glyph* first, const Glyph* last, Length size) {
  Line line{.size = size};
  std::int64_t units = 0;
  for (const Glyph* glyph = first; glyph != last; ++glyph) {
    if (line.runs.empty() || line.runs.back().face != glyph->face)
      line.runs.push_back({"", glyph->face});
    detail::append_code_point(line.runs.back().text, glyph->code_point);
    units += glyph->units;
  }
  line.width = length_of(units, size);
  return line;
}

Line line_of(const Run& run, Length size) {
  std::vector<Glyph> glyphs;
  add_glyphs(glyphs, run);
  return line_of(glyphs.data(), glyphs.data() + glyphs.size(), size);
}

// Every line takes at least one glyph.
const Glyph* end_of_line(const Glyph* first, const Glyph* last, Length width, Length size) {
  const Glyph* space = nullptr;
  std::int64_t units = first->units;
  for (const Glyph* glyph = first + 1; glyph != last; ++glyph) {
    if (glyph->code_point == ' ') space = glyph;
    if (length_of(units += glyph->units, size) > width) return space != nullptr ? space : glyph;
  }
  return last;
}

}  // namespace

Drawing paragraph(const std::vector<Run>& runs, Length width, const Type& type) {
  std::vector<Glyph> glyphs;
  for (const Run& run : runs) add_glyphs(glyphs, run);
  if (!glyphs.empty() && glyphs.back().code_point == ' ') glyphs.pop_back();
  Drawing drawing{width};
  drawing.passages.push_back({type.role});
  const Glyph* last = glyphs.data() + glyphs.size();
  for (const Glyph* first = glyphs.data(); first != last;) {
    const Glyph* end = end_of_line(first, last, width, type.size);
    Line line = line_of(first, end, type.size);
    line.align = type.align;
    line.x = (width - line.width) * static_cast<int>(type.align) / 2;
    line.baseline = drawing.height + type.size * kBaseline / 100;
    line.broke_at_space = end != last && end->code_point == ' ';
    first = end + (line.broke_at_space ? 1 : 0);
    drawing.passages[0].lines.push_back(std::move(line));
    drawing.height = std::min(drawing.height + type.size * kLineHeight / 100, kBeyondAnyPage);
  }
  return drawing;
}

Length width_of(const Run& run, Length size) { return line_of(run, size).width; }

Length size_to_fit(const Run& run, Length width, Length most) {
  return std::min(most, width * kUnitsPerEm / std::max(width_of(run, kUnitsPerEm), 1));
}

Line line_in_square(const Run& run, Length x, Length y, Length side) {
  Line line = line_of(run, size_to_fit(run, side * 85 / 100, side * 62 / 100));
  line.align = Align::centre;
  line.x = x + (side - line.width) / 2;
  line.baseline = y + side / 2 + line.size * 28 / 100;
  return line;
}

std::string_view first_unknown(std::string_view text) {
  while (!text.empty()) {
    const std::string_view before = text;
    if (stored_width(take_code_point(text), Face::regular) == 0)
      return before.substr(0, before.size() - text.size());
  }
  return {};
}

bool has_right_to_left(std::string_view text) {
  while (!text.empty()) {
    const int kind = utf8proc_get_property(take_code_point(text))->bidi_class;
    if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) return true;
  }
  return false;
}

}  // namespace wordladder::page
