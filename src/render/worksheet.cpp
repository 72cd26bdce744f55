// Lays the pupil's pages out. Every one has the title, a line for a name and the task.
#include "render/worksheet.hpp"

#include "render/worksheet_style.hpp"
#include "words/moves.hpp"

namespace wordladder::detail {
namespace {

// Whether every ladder has this kind of support.
bool all_have(bool Support::*kind, const Sheet& sheet) {
  return std::all_of(sheet.puzzles.begin(), sheet.puzzles.end(),
                     [&](const Puzzle* puzzle) { return Support(*puzzle, sheet).*kind; });
}

std::string rule_of(const Sheet& sheet) {
  const Phrases& phrases = sheet.phrases;
  if (all_have(&Support::has_clues, sheet)) return phrases("task-with-clues");
  if (all_have(&Support::has_instructions, sheet)) return phrases("task-with-instructions");
  if (all_have(&Support::is_dictated, sheet)) return phrases("task-dictated");
  if (sheet.set.moves.any) return phrases("task-with-any-step");
  std::string ways;
  for_each_move(sheet.set.moves, [&](const Move& move) {
    const std::string way = phrases("rule-" + std::string(move.name));
    ways += ways.empty() ? way : phrases("or", way);
  });
  return phrases("task", ways) + (sheet.set.moves.resize() ? " " + phrases("loose-rows") : "");
}

std::string task_of(const Sheet& sheet) {
  const bool is_up = sheet.style.bottom_up;
  const bool has_goal =
      !all_have(&Support::has_clues, sheet) && !all_have(&Support::hides_last, sheet);
  const char* way =
      has_goal ? (is_up ? "bottom-to-top" : "top-to-bottom") : (is_up ? "from-bottom" : "from-top");
  return std::string(
      trim(sheet.phrases(way) + " " + rule_of(sheet) + " " + sheet.phrases("task-note")));
}

// Fills rows from left to right, and pages from top to bottom.
std::string pupils_pages(const Sheet& sheet) {
  constexpr int kRoomUnderTitle = 230;  // Letter has 249 between its margins.
  constexpr int kLettersInALine = 80;
  const std::string task = task_of(sheet);
  const int room =
      kRoomUnderTitle - 7 - 5 * (1 + static_cast<int>(display_width(task)) / kLettersInALine);
  std::vector<Block> rows;
  for (std::size_t place = 0; place < sheet.puzzles.size(); ++place) {
    const Block block = ladder_block(sheet, place, room);
    if (rows.empty() || rows.back().width + block.width > kPageWidth) rows.emplace_back();
    rows.back().html += block.html;
    rows.back().width += block.width + kGapOnPage;
    rows.back().height = std::max(rows.back().height, block.height);
  }
  std::vector<Block> pages(1);
  for (const Block& row : rows) {
    if (pages.back().height > 0 && pages.back().height + row.height > room) pages.emplace_back();
    pages.back().html += "<div class=\"row\">\n" + row.html + "</div>\n";
    pages.back().height += row.height + kGapOnPage;
  }
  const std::string start =
      page_start("", sheet.title(),
                 "<div class=\"name\">" + html_text(sheet.phrases("name")) + "</div>") +
      "<p class=\"task\">" + html_text(task) + "</p>\n";
  std::string all;
  for (const Block& page : pages) all += start + page.html + "</section>\n";
  return all;
}

}  // namespace

std::string page_start(std::string_view kind, const std::string& heading,
                       const std::string& beside) {
  constexpr std::size_t kLongTitle = 20;
  constexpr std::size_t kLongerTitle = 64;
  const std::size_t width = display_width(heading);
  return "<section" + attribute("class", trim("page " + std::string(kind))) + ">\n<header><h1" +
         (width > kLongTitle ? attribute("class", width > kLongerTitle ? "longer" : "long") : "") +
         R"( dir="auto">)" + html_text(heading) + "</h1>" + beside + "</header>\n";
}

std::string worksheet(const PuzzleSet& set, const Style& style) {
  Sheet sheet{set, style};
  for (const Puzzle& puzzle : set.puzzles) {
    if (puzzle.solvable()) sheet.puzzles.push_back(&puzzle);
  }
  return "<!doctype html>\n<html" + attribute("lang", set.language.empty() ? "en" : set.language) +
         ">\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
         html_text(sheet.title()) + "</title>\n" + std::string(kWorksheetStyle) +
         pupils_pages(sheet) + teachers_pages(sheet) + "</html>\n";
}

}  // namespace wordladder::detail
