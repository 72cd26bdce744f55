#include "render/sheet_document.hpp"

#include "page/pdf.hpp"
#include "page/svg.hpp"
#include "render/sheet_ladder.hpp"

namespace wordladder::page {
namespace {

Drawing line_for_a_name(const Sheet& sheet, Length width) {
  const Run label{sheet.phrases("name")};
  Drawing name = paragraph({label}, width, {"name", pt(11)});
  const Length start = width_of(label, pt(11)) + mm(2);
  name.shapes.push_back({Shape::Form::rule, Pen::thin, start, name.height - mm(1), width - start});
  return name;
}

// Each of the pupil's pages has the title, a line for a name and the task.
Pages worksheet_pages(const Sheet& sheet, const Frame& frame) {
  Drawing head = heading(sheet.title, line_for_a_name(sheet, frame.width * 4 / 10), frame);
  head.add_below(paragraph({{sheet.task()}}, frame.width, {"task", pt(10.5)}), -mm(1));
  head.height += mm(4);
  const Section all{0, sheet.puzzles.size(), room_below(head, frame)};
  Pages pages;
  add_headed(pages, head, std::move(puzzle_pages(sheet, {all}, frame.width).front()));
  for (Part& part : key_parts(sheet, frame)) {
    for (Drawing& page : part.pages) pages.push_back(std::move(page));
  }
  return pages;
}

// It is as large as its one puzzle needs, and has no answer.
Drawing picture_of(const Sheet& sheet) {
  constexpr Length kBox = mm(12);
  constexpr Length kMargin = mm(4);
  constexpr Length kEndless = mm(100'000);
  if (sheet.puzzles.size() != 1) {
    throw Error(Message{"not-one-puzzle"} + "a picture shows one puzzle, and this set has " +
                std::to_string(sheet.puzzles.size()) + ".");
  }
  const SheetLadder ladder(sheet, 0);
  const bool has_text = ladder.wants_large_boxes();
  const Length width = std::max(ladder.least_width(kBox) + (has_text ? mm(15) : 0), mm(66));
  const Align align = has_text ? Align::left : Align::centre;
  Drawing content = paragraph({{sheet.set.title, Face::bold}}, width, {"heading", pt(15), align});
  content.add_below(paragraph({{sheet.task()}}, width, {"task", pt(9.5), align}));
  for (const Flight& flight : ladder.flights(width, kBox, kEndless))
    content.add_below(flight.drawn(0), mm(3));
  Drawing picture{width + 2 * kMargin, content.height + 2 * kMargin};
  picture.add(std::move(content), kMargin, kMargin);
  return picture;
}

void require_known_letters(const Drawing& page) {
  for (const Passage& passage : page.passages) {
    for (const Line& line : passage.lines) {
      for (const Run& run : line.runs) {
        const std::string_view unknown = first_unknown(run.text);
        if (unknown.empty()) continue;
        throw Error(Message{"not-in-font"} + "the PDF's font has no " + in_quotes(unknown) +
                    (unknown == run.text ? "" : ", which is in " + in_quotes(run.text)) +
                    ". Write the sheet as HTML, which can show any script, and print that.");
      }
    }
  }
}

}  // namespace

Document laid_out(const PuzzleSet& set, const Style& style) {
  for (const Puzzle& puzzle : set.puzzles) require_well_formed(puzzle);
  const Sheet sheet(set, style);
  Document document{printable(sheet.title), set.language.empty() ? "en" : set.language};
  if (style.format == Format::svg) {
    document.pages.push_back(picture_of(sheet));
    return document;
  }
  const Frame frame(style);
  for (Drawing& content : style.book ? book_pages(sheet, frame) : worksheet_pages(sheet, frame))
    document.pages.push_back(frame.page(std::move(content), document.pages.size() + 1));
  return document;
}

std::string printed(const PuzzleSet& set, const Style& style) {
  const Document document = laid_out(set, style);
  if (style.format == Format::svg) return svg_of(document);
  if (style.format == Format::html) return html_of(document, style.paper.has_value());
  for (const Drawing& page : document.pages) require_known_letters(page);
  Pdf pdf = pdf_of(document);
  if (!pdf.fault.empty()) throw Error(Message{"no-pdf"} + pdf.fault);
  return std::move(pdf.bytes);
}

}  // namespace wordladder::page
