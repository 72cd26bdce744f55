// A worksheet that fits both A4 and Letter: no page size is set, and no puzzle is split.
#include "graph/moves.hpp"
#include "render/formats.hpp"

namespace wordladder::detail {
namespace {

constexpr std::string_view kWorksheetHead = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Word ladders</title>
<style>
@page { margin: 15mm; }
body { font: 11pt/1.4 sans-serif; color: #000; background: #fff; max-width: 180mm; margin: 0 auto; }
@media screen { body { padding: 6mm; } }
h1 { font-size: 20pt; margin: 0; }
h2 { font-size: 10pt; font-weight: normal; margin: 0 0 1.5mm; }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; }
p { margin: 2mm 0 5mm; }
.puzzle { display: inline-block; vertical-align: top; margin: 0 9mm 7mm 0; break-inside: avoid; }
.rung { display: flex; break-inside: avoid; }
.rung span { box-sizing: border-box; width: var(--box); height: var(--box); margin: 0 -1px -1px 0;
  border: 1px solid #000; text-align: center; font-size: calc(var(--box) * .55);
  line-height: var(--box); }
.given span { font-weight: bold; background: #eee; print-color-adjust: exact; }
.answers { break-before: page; }
@media screen { .answers { margin-top: 12mm; padding-top: 6mm; border-top: 1px dashed #888; } }
li { margin: 1.5mm 0; break-inside: avoid; }
li u { font-weight: bold; }
</style>
)";

std::string instructions(Moves moves) {
  std::vector<std::string> ways;
  for_each_move(moves, [&](const Move& move) { ways.push_back(move.instruction()); });
  return "Get from the top word to the bottom word. At each step, " + joined(ways, ", or ") +
         ". Every row must be a real word." +
         (moves.resize() ? " A word need not fill its row." : "");
}

std::string boxes(const Spelling& letters, std::size_t blanks) {
  const std::string& word = letters.text;
  std::string html =
      word.empty() ? "<div class=\"rung\">" : R"(<div class="rung given" dir="auto">)";
  for (std::size_t p = 0; p < (word.empty() ? blanks : letters.size()); ++p) {
    html += "<span>" + (word.empty() ? "" : xml_text(letters[p])) + "</span>";
  }
  return html + "</div>\n";
}

std::string grid(const Puzzle& puzzle, std::size_t number, const LetterSet& digraphs) {
  std::size_t letters = 1;
  for (const Ladder& words : {puzzle.solution, Ladder{puzzle.from, puzzle.to}}) {
    for (const std::string& word : words)
      letters = std::max(letters, as_written(word, digraphs).size());
  }
  // Boxes shrink to keep a long word or ladder on one page.
  const std::size_t rows = static_cast<std::size_t>(std::max(puzzle.par, 1)) + 1;
  const std::size_t box = std::clamp<std::size_t>(std::min(170 / letters, 210 / rows), 4, 9);
  std::string html = R"(<section class="puzzle" style="--box: )" + std::to_string(box) +
                     "mm\">\n<h2><b>" + std::to_string(number) + ".</b> " +
                     (puzzle.par == 0 ? "no ladder"
                                      : counted(rows - 1, "step") + ", " +
                                            std::string(to_string(puzzle.difficulty()))) +
                     "</h2>\n" + boxes(as_written(puzzle.from, digraphs), 0);
  for (std::size_t row = 2; row < rows; ++row) html += boxes({}, letters);
  return html + boxes(as_written(puzzle.to, digraphs), 0) + "</section>";
}

std::string answer(const Puzzle& puzzle, const LetterSet& digraphs) {
  std::string html = "<li>";
  const char* arrow = "";
  for (const std::vector<Tile>& word : tiles_of(puzzle.solution, "", digraphs)) {
    html += std::exchange(arrow, " → ") +
            ("<bdi>" +
             marked_up(
                 word, xml_text, [](std::size_t) { return "<u>"; }, "</u>") +
             "</bdi>");
  }
  if (puzzle.solutions > 1)
    html += " <small>(one of " + grouped(puzzle.solutions.to_string()) + ")</small>";
  return html + "</li>\n";
}

}  // namespace

std::string worksheet(const PuzzleSet& set) {
  std::string html =
      std::string(kWorksheetHead) +
      "<header><h1>Word ladders</h1><span>Name: ________________________</span></header>\n<p>" +
      instructions(set.moves) + "</p>\n";
  for (std::size_t i = 0; i < set.puzzles.size(); ++i)
    html += grid(set.puzzles[i], i + 1, set.digraphs);
  html += "\n<section class=\"answers\">\n<h1>Answers</h1>\n<ol>\n";
  for (const Puzzle& puzzle : set.puzzles) html += answer(puzzle, set.digraphs);
  return html + "</ol>\n</section>\n</html>\n";
}

}  // namespace wordladder::detail
