// The teacher's pages of a worksheet.
#include "game/instruction.hpp"
#include "language/sounds.hpp"
#include "render/worksheet.hpp"

namespace wordladder::detail {
namespace {

std::string answer_to(const Puzzle& puzzle, const Sheet& sheet) {
  const Writing written = with_written_words(sheet.style, puzzle).written;
  const std::string& label = puzzle.title.empty() ? puzzle.date : puzzle.title;
  const auto rows = tiles_of(puzzle.solution, "", sheet.style.digraphs, written);
  std::vector<std::string> words;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    words.push_back("<bdi>" +
                    marked_up(
                        as_written(puzzle.solution[i], written), rows[i], xml_text,
                        [](std::size_t) { return "<u>"; }, "</u>") +
                    "</bdi>");
  }
  std::string html = "<li>" + (label.empty() ? "" : html_text(label) + ": ") + joined(words, " → ");
  if (puzzle.solutions > 1 && puzzle.clues.empty() && puzzle.steps() == puzzle.par)
    html += " <small>(" + html_text(sheet.phrases("one-of", puzzle.solutions.to_string())) +
            ")</small>";
  return html + "</li>\n";
}

std::string script_of(const Puzzle& puzzle, std::size_t number, const Sheet& sheet) {
  const Phrases& phrases = sheet.phrases;
  const std::vector<std::string> instructions = instructions_along(puzzle, sheet.set, phrases);
  const auto bold = [&](std::size_t word) {
    return "<b>" + html_text(puzzle.solution[word]) + "</b>";
  };
  std::string html =
      "<section><h2><b>" + std::to_string(number) + ". " + html_text(puzzle.title) + "</b> " +
      html_text(phrases("cards") + ": " + joined(cards_for(puzzle.graphemes), ", ")) +
      "</h2>\n<p>" + phrases("say-start", bold(0)) + "</p>\n";
  for (std::size_t i = 1; i < instructions.size(); ++i)
    html += "<p>" + html_text(phrases("say-ask", instructions[i])) + " " + bold(i) + "</p>\n";
  return html + "</section>";
}

}  // namespace

std::string teachers_pages(const Sheet& sheet) {
  std::string answers;
  std::string scripts;
  std::vector<std::vector<std::string>> built;
  for (std::size_t place = 0; place < sheet.puzzles.size(); ++place) {
    const Puzzle& puzzle = *sheet.puzzles[place];
    answers += answer_to(puzzle, sheet);
    if (!puzzle.graphemes.empty()) scripts += script_of(puzzle, place + 1, sheet);
    built.insert(built.end(), puzzle.graphemes.begin(), puzzle.graphemes.end());
  }
  std::string cards;
  for (const std::string& card : cards_for(built)) cards += "<span>" + html_text(card) + "</span>";
  const auto page = [&](const char* kind, const std::string& content) {
    return page_start(kind, sheet.phrases(kind), "<bdi>" + html_text(sheet.title()) + "</bdi>") +
           content + "</section>\n";
  };
  // A script has the answers too.
  const bool is_all_scripted =
      !scripts.empty() && std::none_of(sheet.puzzles.begin(), sheet.puzzles.end(),
                                       [](const Puzzle* each) { return each->graphemes.empty(); });
  return (is_all_scripted ? "" : page("answers", "<ol>\n" + answers + "</ol>\n")) +
         (scripts.empty() ? ""
                          : page("script", scripts) + page("cards", "<div>" + cards + "</div>\n"));
}

}  // namespace wordladder::detail
