#include "page/pdf.hpp"

#include <hpdf.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/system/loading.hpp"
#include "page/font_widths.hpp"

// Each is looked up once, when it is first called.
#define HARU(function)                                                         \
  [] {                                                                         \
    static const auto found = WORDLADDER_FROM_FILE(WORDLADDER_HARU, function); \
    return found;                                                              \
  }()

namespace wordladder::page {
namespace {

using Fonts = std::array<HPDF_Font, kFontFiles.size()>;

float points(Length length) { return static_cast<float>(length * 72.0 / mm(25.4)); }
float shade_of(int grey) { return static_cast<float>(grey) / 255; }

class Canvas {
 public:
  Canvas(HPDF_Doc file, const Drawing& page, const Fonts& fonts)
      : canvas_(HARU(HPDF_AddPage)(file)), height_(page.height), fonts_(fonts) {
    HARU(HPDF_Page_SetWidth)(canvas_, points(page.width));
    HARU(HPDF_Page_SetHeight)(canvas_, points(page.height));
  }

  void draw(const std::vector<Shape>& shapes, std::size_t pen) const {
    const Ink& ink = kInks[pen];
    bool has_any = false;
    for (const Shape& shape : shapes) {
      if (shape.pen != static_cast<Pen>(pen)) continue;
      if (!std::exchange(has_any, true)) take_up(ink);
      trace(shape);
    }
    if (has_any) (ink.width == 0 ? HARU(HPDF_Page_Fill) : HARU(HPDF_Page_Stroke))(canvas_);
  }

  void draw(const Line& line) const {
    HARU(HPDF_Page_BeginText)(canvas_);
    HARU(HPDF_Page_MoveTextPos)(canvas_, points(line.x), up(line.baseline));
    for (const Run& run : line.runs) {
      HARU(HPDF_Page_SetFontAndSize)
      (canvas_, fonts_[run.face == Face::bold ? 1 : 0], points(std::max(line.size, 1)));
      HARU(HPDF_Page_SetGrayFill)(canvas_, shade_of(run.face == Face::grey ? kGreyOfText : 0));
      HARU(HPDF_Page_ShowText)(canvas_, run.text.c_str());
    }
    HARU(HPDF_Page_EndText)(canvas_);
  }

 private:
  [[nodiscard]] float up(Length y) const { return points(height_ - y); }

  // The dash's type differs between versions of libharu.
  template <class Dash, class Count, class Phase>
  void set_dash(HPDF_STATUS (*set)(HPDF_Page, const Dash*, Count, Phase), Length length) const {
    const auto dash = static_cast<Dash>(points(length));
    set(canvas_, length > 0 ? &dash : nullptr, length > 0 ? 1 : 0, 0);
  }

  void take_up(const Ink& ink) const {
    HARU(HPDF_Page_SetGrayFill)(canvas_, shade_of(ink.grey));
    HARU(HPDF_Page_SetGrayStroke)(canvas_, shade_of(ink.grey));
    HARU(HPDF_Page_SetLineWidth)(canvas_, points(ink.width));
    set_dash(HARU(HPDF_Page_SetDash), ink.dash);
  }

  void trace(const Shape& shape) const {
    const float left = points(shape.x);
    const float right = points(shape.x + shape.width);
    const float top = up(shape.y);
    if (shape.form == Shape::Form::rectangle) {
      HARU(HPDF_Page_Rectangle)(canvas_, left, top, points(shape.width), -points(shape.height));
      return;
    }
    HARU(HPDF_Page_MoveTo)(canvas_, left, top);
    const float pull = up(shape.y + shape.height * 4 / 3);
    shape.form == Shape::Form::rule
        ? HARU(HPDF_Page_LineTo)(canvas_, right, top)
        : HARU(HPDF_Page_CurveTo)(canvas_, left, pull, right, pull, right, top);
  }

  HPDF_Page canvas_;
  Length height_;
  const Fonts& fonts_;
};

// The map from a font's codes to Unicode lets a reader search and copy. libharu writes it in the
// form of another kind of map, which readers complain of or pass over. Each code is its character.
void mend_unicode_map(HPDF_Font font) {
  const auto* map =
      static_cast<HPDF_Dict>(HARU(HPDF_Dict_GetItem)(font, "ToUnicode", HPDF_OCLASS_DICT));
  if (map == nullptr) return;
  constexpr int kRanges = kCodePointsMeasured / 256 + 1;
  std::string text =
      "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
      "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
      "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n" +
      std::to_string(kRanges) + " beginbfrange\n";
  for (std::size_t high = 0; high < kRanges; ++high) {
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    const std::string start{'<', kDigits[high / 16], kDigits[high % 16]};
    for (const char* low : {"00> ", "FF> ", "00>\n"}) text.append(start).append(low);
  }
  text += "endbfrange\nendcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n";
  HARU(HPDF_MemStream_FreeData)(map->stream);
  HARU(HPDF_Stream_WriteStr)(map->stream, text.c_str());
}

// libharu goes on after an error, and later ones hide the cause.
void keep_first_error(HPDF_STATUS error, HPDF_STATUS /*detail*/, void* kept) {
  HPDF_STATUS& first = *static_cast<HPDF_STATUS*>(kept);
  if (first == HPDF_OK) first = error;
}

}  // namespace

Pdf pdf_of(const Document& document) {
  constexpr HPDF_UINT kPagesInABranch = 256;  // One list cannot hold all the pages of a long book.
  if (HARU(HPDF_New) == nullptr)
    return {"", "a PDF needs libharu, which is not installed. Install libhpdf-dev."};
  HPDF_STATUS error = HPDF_OK;
  const std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, void (*)(HPDF_Doc)> owner(
      HARU(HPDF_New)(keep_first_error, &error), HARU(HPDF_Free));
  HPDF_Doc file = owner.get();
  HARU(HPDF_SetCompressionMode)(file, HPDF_COMP_ALL);
  HARU(HPDF_SetPagesConfiguration)(file, kPagesInABranch);
  HARU(HPDF_UseUTFEncodings)(file);
  HARU(HPDF_SetCurrentEncoder)(file, "UTF-8");
  HARU(HPDF_SetInfoAttr)(file, HPDF_INFO_TITLE, document.title.c_str());
  Fonts fonts{};
  for (std::size_t i = 0; i < fonts.size(); ++i) {
    const std::string path = std::string(WORDLADDER_FONT_DIR "/") + kFontFiles[i];
    const char* name = HARU(HPDF_LoadTTFontFromFile)(file, path.c_str(), HPDF_TRUE);
    if (name == nullptr)
      return {"",
              "a PDF needs " + path + ", which cannot be read. Debian has it in fonts-sil-andika."};
    fonts[i] = HARU(HPDF_GetFont)(file, name, "UTF-8");
    if (fonts[i] != nullptr) mend_unicode_map(fonts[i]);
  }
  for (const Drawing& page : document.pages) {
    const Canvas canvas(file, page, fonts);
    for (std::size_t pen = 0; pen < kInks.size(); ++pen) canvas.draw(page.shapes, pen);
    for (const Passage& passage : page.passages) {
      for (const Line& line : passage.lines) canvas.draw(line);
    }
  }
  HARU(HPDF_SaveToStream)(file);
  if (error != HPDF_OK)
    return {"", "the PDF could not be made: libharu's error " + std::to_string(error) + "."};
  HPDF_UINT32 size = HARU(HPDF_GetStreamSize)(file);
  std::string bytes(size, '\0');
  HARU(HPDF_ReadFromStream)(file, reinterpret_cast<HPDF_BYTE*>(bytes.data()), &size);
  return {std::move(bytes)};
}

}  // namespace wordladder::page

#undef HARU
