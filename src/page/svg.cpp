#include "page/svg.hpp"

#include "page/paragraph.hpp"
#include "text/escape.hpp"
#include "text/utf8.hpp"
#include "wordladder/text.hpp"

namespace wordladder::page {
namespace {

// Builds markup from text and numbers.
class Markup {
 public:
  Markup& operator<<(std::string_view piece) { return text += piece, *this; }
  Markup& operator<<(int number) { return text += std::to_string(number), *this; }

  Markup& millimetres(Length length) {
    return *this << length / 100 << "." << length / 10 % 10 << length % 10 << "mm";
  }
  Markup& grey(int level) {
    return *this << "rgb(" << level << "," << level << "," << level << ")";
  }
  Markup& escaped(std::string_view plain) { return *this << detail::xml_text(printable(plain)); }

  std::string text;
};

void write_outline(Markup& out, const Shape& shape) {
  out << "M" << shape.x << " " << shape.y;
  if (shape.form == Shape::Form::arc) {
    const Length pull = shape.height * 4 / 3;
    out << "c0 " << pull << " " << shape.width << " " << pull << " " << shape.width << " 0";
    return;
  }
  out << "h" << shape.width;
  if (shape.form == Shape::Form::rectangle)
    out << "v" << shape.height << "h" << -shape.width << "z";
}

void write_shapes(Markup& out, const std::vector<Shape>& shapes) {
  for (std::size_t pen = 0; pen < kInks.size(); ++pen) {
    Markup outlines;
    for (const Shape& shape : shapes) {
      if (shape.pen == static_cast<Pen>(pen)) write_outline(outlines, shape);
    }
    if (outlines.text.empty()) continue;
    const Ink& ink = kInks[pen];
    (out << (ink.width == 0 ? "<path fill=\"" : "<path fill=\"none\" stroke=\"")).grey(ink.grey);
    if (ink.width > 0) out << "\" stroke-width=\"" << ink.width;
    if (ink.dash > 0) out << "\" stroke-dasharray=\"" << ink.dash;
    out << "\" d=\"" << outlines.text << "\"/>\n";
  }
}

void write_run(Markup& out, const Run& run) {
  const bool is_isolated = has_right_to_left(run.text);
  const bool has_span = is_isolated || run.face != Face::regular;
  if (has_span) {
    out << "<tspan" << (run.face == Face::bold ? " font-weight=\"bold\"" : "");
    if (run.face == Face::grey) (out << " fill=\"").grey(kGreyOfText) << "\"";
    out << (is_isolated ? " style=\"unicode-bidi:plaintext\">" : ">");
  }
  out << detail::xml_text(run.text) << (has_span ? "</tspan>" : "");
}

void write_line(Markup& out, const Line& line) {
  // A letter or two would look odd if it were stretched, and has room to spare.
  constexpr std::size_t kFewestHeld = 4;
  constexpr std::array kAnchors{"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
  std::string plain;
  for (const Run& run : line.runs) plain += run.text;
  const int side = static_cast<int>(line.align);
  out << "<text x=\"" << line.x + line.width * side / 2 << "\" y=\"" << line.baseline
      << "\" font-size=\"" << line.size << "\"" << kAnchors[static_cast<std::size_t>(side)];
  if (detail::code_points(plain) >= kFewestHeld && first_unknown(plain).empty())
    out << " textLength=\"" << line.width << R"(" lengthAdjust="spacingAndGlyphs")";
  out << ">";
  for (const Run& run : line.runs) write_run(out, run);
  out << (line.broke_at_space ? "</text> " : "</text>");
}

void open_page(Markup& out, const Drawing& page) {
  (out << R"(<svg xmlns="http://www.w3.org/2000/svg" class="page" width=")")
      .millimetres(page.width);
  (out << "\" height=\"").millimetres(page.height);
  out << "\" viewBox=\"0 0 " << page.width << " " << page.height
      << R"(" font-family="Andika, Arial, sans-serif" text-rendering="geometricPrecision")"
      << R"( style="font-kerning:none;font-variant-ligatures:none")";
}

void write_content(Markup& out, const Drawing& page) {
  out << R"(<rect width="100%" height="100%" fill="#fff"/>)"
      << "\n";
  write_shapes(out, page.shapes);
  for (const Passage& passage : page.passages) {
    out << "<g class=\"" << passage.role << "\">";
    for (const Line& line : passage.lines) write_line(out, line);
    out << "</g>\n";
  }
  out << "</svg>\n";
}

constexpr std::string_view kPageRules = R"(
body { margin: 0; }
.page { display: block; margin: 0 auto; max-width: 100%; height: auto; }
@media screen { .page + .page { border-top: 1px dashed #888; } }
@media print { .page { max-height: 99.8vh; } .page + .page { break-before: page; } }
</style>
)";

}  // namespace

std::string svg_of(const Document& document) {
  Markup out;
  open_page(out, document.pages.front());
  (out << " xml:lang=\"").escaped(document.language) << "\">\n<title>";
  out.escaped(document.title) << "</title>\n";
  write_content(out, document.pages.front());
  return out.text;
}

std::string html_of(const Document& document, bool asks_for_its_paper) {
  Markup out;
  (out << "<!doctype html>\n<html lang=\"").escaped(document.language);
  out << "\">\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>";
  out.escaped(document.title) << "</title>\n<style>\n@page { margin: 0;";
  if (asks_for_its_paper) {
    (out << " size: ").millimetres(document.pages.front().width) << " ";
    out.millimetres(document.pages.front().height) << ";";
  }
  out << " }" << kPageRules;
  for (const Drawing& page : document.pages) {
    open_page(out, page);
    write_content(out << ">\n", page);
  }
  return out.text + "</html>\n";
}

}  // namespace wordladder::page
