// Puts a book together: a title page, how to play, a section for each difficulty, and the answers.
#include "page/columns.hpp"
#include "render/sheet_ladder.hpp"

namespace wordladder::page {
namespace {

Drawing title_page(const Sheet& sheet, const Frame& frame) {
  const std::size_t count = sheet.puzzles.size();
  const std::string subtitle =
      count == 1 ? sheet.phrases("one-puzzle") : sheet.phrases("puzzles", std::to_string(count));
  Drawing block;
  for (Length size = frame.width / 10; size >= pt(10); size = size * 9 / 10) {
    block = paragraph({{sheet.title, Face::bold}}, frame.width, {"heading", size, Align::centre});
    if (block.height <= frame.height / 3) break;
  }
  block.height += mm(6);
  block.shapes.push_back(
      {Shape::Form::rule, Pen::thick, frame.width / 3, block.height, frame.width / 3});
  block.add_below(paragraph({{subtitle}}, frame.width, {"subtitle", pt(14), Align::centre}), mm(6));
  const Length above = room_below(block, frame) / 3;
  Drawing page;
  page.add(std::move(block), 0, above);
  return page;
}

// It is empty where it would break the set's rules, or give one of its answers away.
Drawing example_for(const Sheet& sheet, Length width, Length room) {
  Ladder words;
  const std::string text = sheet.phrases("example");
  for (const std::string_view word : detail::pieces(text, " ")) words.emplace_back(word);
  const auto has_its_ends = [&](const Puzzle* puzzle) {
    return std::minmax(puzzle->from, puzzle->to) == std::minmax(words.front(), words.back());
  };
  Drawing block;
  if (words.empty() || !sheet.set.moves.change ||
      std::any_of(sheet.puzzles.begin(), sheet.puzzles.end(), has_its_ends))
    return block;
  const int rungs = static_cast<int>(words.size());
  Drawing ladder = example_ladder(words, std::min(mm(9), room * 6 / 7 / rungs));
  const Length x = (width - ladder.width) / 2;
  block.add(std::move(ladder), x, 0);
  return block;
}

Drawing contents_of(const std::vector<Part>& parts, std::size_t page, const Sheet& sheet,
                    Length width) {
  constexpr Length kForNumber = mm(14);
  Drawing list = paragraph({{sheet.phrases("contents"), Face::bold}}, width, {"heading", pt(13)});
  for (const Part& part : parts) {
    const Length y = list.height + mm(1);
    list.add(paragraph({{part.name + " "}, {part.numbers, Face::grey}}, width - kForNumber,
                       {"contents", pt(11)}),
             0, y);
    list.add(
        paragraph({{std::to_string(page)}}, kForNumber, {"contents-page", pt(11), Align::right}),
        width - kForNumber, y);
    list.shapes.push_back({Shape::Form::rule, Pen::dotted, 0, list.height + mm(0.3), width});
    page += part.pages.size();
  }
  return list;
}

Pages opening_pages(const Sheet& sheet, const Frame& frame, const std::vector<Part>& parts,
                    std::size_t first_page) {
  const Drawing head = heading_of_part(sheet.phrases("how-to-play"), sheet, frame);
  const Length room = room_below(head, frame);
  const auto text = [&](const std::string& sentences) {
    return paragraph({{sentences}}, frame.width, {"task", pt(11)});
  };
  const bool has_one_answer = std::none_of(
      sheet.puzzles.begin(), sheet.puzzles.end(),
      [](const Puzzle* each) { return each->clues.empty() && each->graphemes.empty(); });
  std::vector<Drawing> blocks{text(sheet.phrases("about")), example_for(sheet, frame.width, room),
                              text(sheet.task()),
                              text(sheet.phrases("about-answers") + " " +
                                   (has_one_answer ? "" : sheet.phrases("other-answers"))),
                              contents_of(parts, first_page, sheet, frame.width)};
  Pages pages{title_page(sheet, frame)};
  add_headed(pages, head,
             Columns(frame.width, frame.width).pages_of(std::move(blocks), mm(5), room));
  return pages;
}

}  // namespace

Pages book_pages(const Sheet& sheet, const Frame& frame) {
  std::vector<Section> sections;
  std::vector<Drawing> heads;
  std::vector<Part> parts;
  for (std::size_t place = 0; place < sheet.puzzles.size(); ++place) {
    const Difficulty difficulty = sheet.puzzles[place]->difficulty;
    if (place == 0 || (sheet.has_sections && difficulty != sheet.puzzles[place - 1]->difficulty)) {
      const std::string key = "section-" + std::string(to_string(difficulty));
      parts.push_back({sheet.phrases(sheet.has_sections ? key : "section-all"), ""});
      heads.push_back(heading_of_part(parts.back().name, sheet, frame));
      sections.push_back({place, place, room_below(heads.back(), frame)});
    }
    const std::size_t first = sections.back().first;
    sections.back().last = place + 1;
    parts.back().numbers =
        (place > first ? std::to_string(first + 1) + "–" : "") + std::to_string(place + 1);
  }
  std::vector<Pages> bodies = puzzle_pages(sheet, sections, frame.width);
  for (std::size_t i = 0; i < parts.size(); ++i)
    add_headed(parts[i].pages, heads[i], std::move(bodies[i]));
  for (Part& part : key_parts(sheet, frame)) parts.push_back(std::move(part));

  // The contents take the same room whatever their numbers are.
  Pages pages =
      opening_pages(sheet, frame, parts, opening_pages(sheet, frame, parts, 0).size() + 1);
  for (Part& part : parts) {
    for (Drawing& page : part.pages) pages.push_back(std::move(page));
  }
  return pages;
}

}  // namespace wordladder::page
