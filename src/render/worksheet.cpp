// A worksheet that fits both A4 and Letter. No paper size is set, so the pages are laid out here
// for the smaller of each measure, in millimetres. Every page has its own title and line for a
// name.
#include "game/instruction.hpp"
#include "render/formats.hpp"

namespace wordladder::detail {
namespace {

constexpr int kPageWidth = 180;
constexpr int kRoomUnderTitle = 230;  // Letter has 249 between its margins.
constexpr int kRoomForCaptionLine = 4;
constexpr int kRoomForBankLine = 7;
constexpr int kGap = 8;

constexpr std::string_view kWorksheetStyle = R"(<style>
@page { margin: 15mm; }
* { box-sizing: border-box; }
body { font: 12pt/1.3 Andika, "Century Gothic", Verdana, sans-serif; color: #000; background: #fff;
  width: 180mm; margin: 0 auto; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.page + .page { break-before: page; }
@media screen { .page { padding: 8mm 0; } .page + .page { border-top: 1px dashed #888; } }
header { display: flex; justify-content: space-between; align-items: flex-end; gap: 6mm;
  height: 15mm; padding-bottom: 2mm; border-bottom: 2pt solid #000; }
h1 { font-size: 21pt; line-height: 1.1; margin: 0; overflow-wrap: anywhere; }
h1.long { font-size: 13pt; }
.name { flex: none; display: flex; gap: 2mm; width: 72mm; font-size: 11pt; }
.name::after { content: ""; flex: 1; border-bottom: 1px solid #000; }
.task { margin: 3mm 0 4mm; font-size: 10.5pt; line-height: 5mm; }
.row { display: flex; gap: 8mm; align-items: flex-start; break-inside: avoid; }
.row + .row { margin-top: 8mm; }
h2 { margin: 0 0 2mm; font-size: 9pt; line-height: 4mm; font-weight: normal; }
h2 b { font-size: 11pt; line-height: 1; }
.rung { display: flex; align-items: center; gap: 4mm; height: var(--rung); break-inside: avoid; }
.boxes { flex: none; display: flex; align-items: center; justify-content: center; height: 100%;
  width: var(--ladder); border: solid #555; border-width: 0 1.2mm; }
.boxes span { flex: none; width: var(--box); height: var(--box); margin-right: -1px;
  border: 1px solid #000; text-align: center; font-size: calc(var(--box) * .58);
  line-height: calc(var(--box) * .9); }
.given span { font-weight: bold; background: #e8e8e8; }
.clue { flex: 1; min-width: 0; height: 100%; display: flex; flex-direction: column;
  justify-content: center; border-bottom: 1px dotted #999; overflow-wrap: anywhere;
  font-size: min(12pt, calc(var(--rung) * .28)); line-height: 1.1; }
.clue small { font-size: .8em; font-weight: bold; color: #444; margin-bottom: .2em; }
.bank { margin: 3mm 0 0; padding: 0 3mm; border: 1px solid #000; border-radius: 3mm; line-height: 7mm; }
.bank b { font-size: 9pt; margin-right: 3mm; }
.bank bdi { margin-right: 3mm; }
.answers ol { padding-left: 12mm; }
li { margin: 2.5mm 0; break-inside: avoid; }
li u { font-weight: bold; }
</style>
)";

std::string mm(int length) { return std::to_string(length) + "mm"; }

// A user's text may hold anything.
std::string html_text(std::string_view text) { return xml_text(printable(text)); }

class Worksheet {
 public:
  Worksheet(const PuzzleSet& set, bool word_bank)
      : set_(set), phrases_(set.language), word_bank_(word_bank) {
    // A pupil cannot do a puzzle that has no ladder.
    for (const Puzzle& puzzle : set.puzzles) {
      if (puzzle.solvable()) puzzles_.push_back(&puzzle);
    }
    constexpr int kLettersInALine = 80;
    room_ =
        kRoomUnderTitle - 7 - 5 * (1 + static_cast<int>(display_width(task())) / kLettersInALine);
  }

  [[nodiscard]] std::string html() const {
    std::string page =
        "<!doctype html>\n<html" + attribute("lang", set_.language.empty() ? "en" : set_.language) +
        ">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
        html_text(title()) + "</title>\n" + std::string(kWorksheetStyle);
    return page + puzzle_pages() + answers() + "</html>\n";
  }

 private:
  struct Block {
    std::string html;
    int width = 0;
    int height = 0;
  };

  [[nodiscard]] std::string title() const {
    return set_.title.empty() ? phrases_("title") : set_.title;
  }

  static std::string heading(const std::string& text) {
    constexpr std::size_t kLongTitle = 20;
    return (display_width(text) > kLongTitle ? R"(<h1 class="long" dir="auto">)"
                                             : R"(<h1 dir="auto">)") +
           html_text(text) + "</h1>";
  }

  [[nodiscard]] std::string task() const {
    const auto is_clued = [](const Puzzle* puzzle) { return !puzzle->clues.empty(); };
    if (std::all_of(puzzles_.begin(), puzzles_.end(), is_clued)) return phrases_("task-with-clues");
    std::string ways;
    for_each_move(set_.moves, [&](const Move& move) {
      const std::string way = phrases_("rule-" + std::string(move.name));
      ways += ways.empty() ? way : phrases_("or", way);
    });
    return phrases_("task", ways) + (set_.moves.resize() ? " " + phrases_("loose-rows") : "");
  }

  // Fills rows from left to right, and pages from top to bottom.
  [[nodiscard]] std::string puzzle_pages() const {
    std::vector<Block> rows;
    for (std::size_t i = 0; i < puzzles_.size(); ++i) {
      const Block block = block_of(*puzzles_[i], i + 1);
      if (rows.empty() || rows.back().width + block.width > kPageWidth) rows.emplace_back();
      rows.back().html += block.html;
      rows.back().width += block.width + kGap;
      rows.back().height = std::max(rows.back().height, block.height);
    }
    std::vector<Block> pages(1);
    for (const Block& row : rows) {
      if (pages.back().height > 0 && pages.back().height + row.height > room_) pages.emplace_back();
      pages.back().html += "<div class=\"row\">\n" + row.html + "</div>\n";
      pages.back().height += row.height + kGap;
    }
    const std::string page_start = "<section class=\"page\">\n<header>" + heading(title()) +
                                   "<div class=\"name\">" + html_text(phrases_("name")) +
                                   "</div></header>\n<p class=\"task\">" + html_text(task()) +
                                   "</p>\n";
    std::string all;
    for (const Block& page : pages) all += page_start + page.html + "</section>\n";
    return all;
  }

  [[nodiscard]] Block caption_of(const Puzzle& puzzle, std::size_t number, int width) const {
    const int steps = puzzle.steps();
    std::string size = steps == 1 ? phrases_("one-step") : phrases_("steps", std::to_string(steps));
    // Clues make any ladder easy.
    if (puzzle.clues.empty()) size += ", " + phrases_(difficulty_name(puzzle));
    std::vector<std::string> parts{
        "<b>" + (puzzle.date.empty() ? std::to_string(number) + "." : html_text(puzzle.date)) +
        "</b>"};
    if (!puzzle.theme.empty()) parts.push_back(html_text(puzzle.theme));
    const bool is_stacked = width < kPageWidth && (!puzzle.date.empty() || !puzzle.theme.empty());
    const int lines = is_stacked ? static_cast<int>(parts.size()) + 1 : 1;
    const char* gap = is_stacked ? "<br>" : (parts.size() > 1 ? " · " : " ");
    return {"<h2>" + joined(parts, gap) + gap + html_text(size) + "</h2>\n", width,
            2 + lines * kRoomForCaptionLine};
  }

  // A rung is as tall as a child writes. It shrinks a little to fit two ladders on a page, and as
  // far as is legible to fit one.
  [[nodiscard]] int rung_height(int rungs, int beside_rungs, bool clued) const {
    const int for_two = ((room_ - kGap) / 2 - beside_rungs) / rungs;
    if (for_two >= (clued ? 14 : 11)) return std::min(for_two, clued ? 16 : 14);
    return std::clamp((room_ - beside_rungs) / rungs, clued ? 9 : 5, clued ? 20 : 14);
  }

  static std::string boxes(const Spelling& word, bool given, std::size_t letters) {
    std::string html = given ? R"(<div class="boxes given" dir="auto">)" : "<div class=\"boxes\">";
    for (std::size_t p = 0; p < letters; ++p)
      html += "<span>" + (given ? xml_text(word[p]) : "") + "</span>";
    return html + "</div>";
  }

  // Lists the missing words in code-point order, which gives nothing away.
  [[nodiscard]] Block bank_of(const Ladder& ladder, int width, std::size_t letters) const {
    if (!word_bank_ || ladder.size() < 3) return {};
    Ladder missing(ladder.begin() + 1, ladder.end() - 1);
    std::sort(missing.begin(), missing.end());
    const std::string label = phrases_("word-bank");
    std::string html = "<p class=\"bank\"><b>" + html_text(label) + "</b>";
    for (const std::string& word : missing) html += " <bdi>" + xml_text(word) + "</bdi>";
    const int each = 3 * static_cast<int>(letters) + 5;
    const int length =
        2 * static_cast<int>(label.size()) + 5 + each * static_cast<int>(missing.size());
    const int lines = 1 + length / std::max(each, width - 6 - each / 2);
    return {html + "</p>\n", width, 4 + lines * kRoomForBankLine};
  }

  [[nodiscard]] Block block_of(const Puzzle& puzzle, std::size_t number) const {
    constexpr int kRails = 5;
    constexpr int kNarrowest = 39;
    const bool clued = !puzzle.clues.empty() && puzzle.clues.size() == puzzle.solution.size();
    Ladder ladder = puzzle.solution;
    ladder.resize(static_cast<std::size_t>(std::max(puzzle.steps(), 1)) + 1);
    ladder.front() = puzzle.from;
    ladder.back() = puzzle.to;
    std::size_t letters = 1;
    for (const std::string& word : ladder)
      letters = std::max(letters, as_written(word, set_.folding.digraphs).size());

    const int room_across = (clued ? kPageWidth / 2 : kPageWidth) - kRails;
    const int widest_box = std::clamp(room_across / static_cast<int>(letters), 3, clued ? 15 : 12);
    const auto width_for = [&](int box) { return box * static_cast<int>(letters) + kRails; };
    const int width = clued ? kPageWidth : std::max(kNarrowest, width_for(widest_box));
    const Block bank = bank_of(ladder, width, letters);
    const int rungs = static_cast<int>(ladder.size());
    const Block caption = caption_of(puzzle, number, width);
    const int rung = rung_height(rungs, caption.height + bank.height, clued);
    const int box = std::min(widest_box, rung - 1);

    std::string html = R"(<section class="puzzle" style="width: )" + mm(width) +
                       "; --box: " + mm(box) + "; --rung: " + mm(rung) +
                       "; --ladder: " + mm(width_for(box)) + "\">\n" + caption.html;
    const auto instructions =
        clued ? instructions_along(ladder, set_.moves, set_.folding.digraphs, phrases_) : Ladder();
    for (std::size_t i = 0; i < ladder.size(); ++i) {
      const Spelling word = as_written(ladder[i], set_.folding.digraphs);
      const bool given = i == 0 || i + 1 == ladder.size();
      html += "<div class=\"rung\">" + boxes(word, given, given || clued ? word.size() : letters);
      if (clued) {
        html += "<div class=\"clue\"><small>" +
                html_text(i == 0 ? phrases_("start") : instructions[i]) + "</small><bdi>" +
                html_text(puzzle.clues[i]) + "</bdi></div>";
      }
      html += "</div>\n";
    }
    return {html + bank.html + "</section>\n", width, caption.height + rungs * rung + bank.height};
  }

  [[nodiscard]] std::string answer(const Puzzle& puzzle) const {
    std::string html = "<li>" + (puzzle.date.empty() ? "" : html_text(puzzle.date) + ": ");
    const char* arrow = "";
    for (const std::vector<Tile>& word : tiles_of(puzzle.solution, "", set_.folding.digraphs)) {
      html += std::exchange(arrow, " → ") +
              ("<bdi>" +
               marked_up(
                   word, xml_text, [](std::size_t) { return "<u>"; }, "</u>") +
               "</bdi>");
    }
    if (puzzle.solutions > 1 && puzzle.clues.empty() && puzzle.steps() == puzzle.par)
      html +=
          " <small>(" + html_text(phrases_("one-of", puzzle.solutions.to_string())) + ")</small>";
    return html + "</li>\n";
  }

  [[nodiscard]] std::string answers() const {
    std::string html = "<section class=\"page answers\">\n<header>" + heading(phrases_("answers")) +
                       "<bdi>" + html_text(title()) + "</bdi></header>\n<ol>\n";
    for (const Puzzle* puzzle : puzzles_) html += answer(*puzzle);
    return html + "</ol>\n</section>\n";
  }

  const PuzzleSet& set_;
  Phrases phrases_;
  bool word_bank_;
  int room_ = 0;  // The height that is left for puzzles on each page.
  std::vector<const Puzzle*> puzzles_;
};

}  // namespace

std::string worksheet(const PuzzleSet& set, bool word_bank) {
  return Worksheet(set, word_bank).html();
}

}  // namespace wordladder::detail
