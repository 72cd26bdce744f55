// Draws one ladder of a worksheet: its caption, its rungs and its word bank.
#include "game/instruction.hpp"
#include "language/sounds.hpp"
#include "render/worksheet.hpp"

namespace wordladder::detail {
namespace {

std::string mm(int length) { return std::to_string(length) + "mm"; }

class SheetLadder {
 public:
  SheetLadder(const Sheet& sheet, std::size_t place, int room)
      : sheet_(sheet),
        puzzle_(*sheet.puzzles[place]),
        number_(place + 1),
        room_(room),
        support_(puzzle_, sheet),
        written_(with_written_words(sheet.style, puzzle_).written),
        words_(puzzle_.solution) {
    // A puzzle that was made by hand may have only its ends.
    words_.resize(static_cast<std::size_t>(std::max(puzzle_.steps(), 1)) + 1);
    words_.front() = puzzle_.from;
    words_.back() = puzzle_.to;
    for (std::size_t rung = 0; rung < words_.size(); ++rung) {
      const Boxes& boxes = boxes_.emplace_back(boxes_of(rung));
      const auto tails = std::count_if(boxes.begin(), boxes.end(), is_split_digraph);
      most_boxes_ = std::max(most_boxes_, static_cast<int>(std::ssize(boxes) + tails));
    }
  }

  [[nodiscard]] Block block() const {
    constexpr int kRails = 5;
    constexpr int kNarrowest = 39;
    const int room_across = (has_text() ? kPageWidth / 2 : kPageWidth) - kRails;
    const int widest_box = std::clamp(room_across / most_boxes_, 3, has_large_boxes() ? 15 : 12);
    const auto width_for = [&](int box) { return box * most_boxes_ + kRails; };
    const int width = has_text() ? kPageWidth : std::max(kNarrowest, width_for(widest_box));
    const Block caption = caption_of(width);
    const Block bank = bank_of(width);
    const int rung = rung_height(caption.height + bank.height);
    const int box =
        std::min(widest_box, rung - (support_.is_dictated ? 3 : 1));  // Room for an arc.
    return {R"(<section class="puzzle" style="width: )" + mm(width) + "; --box: " + mm(box) +
                "; --rung: " + mm(rung) + "; --ladder: " + mm(width_for(box)) + "\">\n" +
                caption.html + rungs() + bank.html + "</section>\n",
            width, caption.height + static_cast<int>(words_.size()) * rung + bank.height};
  }

 private:
  using Boxes = std::vector<std::string>;

  [[nodiscard]] bool has_text() const { return support_.has_clues || support_.has_instructions; }
  [[nodiscard]] bool has_large_boxes() const { return has_text() || support_.is_dictated; }
  [[nodiscard]] bool is_given(std::size_t rung) const {
    return rung == 0 || (rung + 1 == words_.size() && !support_.hides_last);
  }

  [[nodiscard]] Boxes boxes_of(std::size_t rung) const {
    if (rung < puzzle_.graphemes.size()) return puzzle_.graphemes[rung];
    const auto rows = tiles_of({words_[rung]}, "", sheet_.style.digraphs, written_);
    Boxes letters;
    for (const Tile& tile : rows.front()) letters.push_back(tile.written);
    return letters;
  }

  [[nodiscard]] Block caption_of(int width) const {
    constexpr int kRoomForALine = 4;
    const Phrases& phrases = sheet_.phrases;
    const int steps = puzzle_.steps();
    std::string size = steps == 1 ? phrases("one-step") : phrases("steps", std::to_string(steps));
    // Any help makes a ladder easy.
    if (!has_large_boxes() && !support_.has_bank) size += ", " + phrases(difficulty_name(puzzle_));
    std::vector<std::string> parts{
        "<b>" + (puzzle_.date.empty() ? std::to_string(number_) + "." : html_text(puzzle_.date)) +
        "</b>"};
    const std::string& title = puzzle_.title.empty() ? puzzle_.theme : puzzle_.title;
    if (!title.empty())
      parts.push_back((puzzle_.title.empty() ? "<bdi>" : "<bdi class=\"title\">") +
                      html_text(title) + "</bdi>");
    const bool is_stacked = width < kPageWidth && (!puzzle_.date.empty() || !title.empty());
    const int letters_in_a_line = width * 2 / 5 - (is_stacked ? 0 : 12);
    const int lines =
        (is_stacked ? static_cast<int>(parts.size()) + 1 : 1) +
        (puzzle_.title.empty() ? 0 : static_cast<int>(display_width(title)) / letters_in_a_line);
    parts.push_back(html_text(size));
    const std::string rest = joined(std::span(parts).subspan(1), is_stacked ? "<br>" : " · ");
    return {"<h2>" + parts.front() + (is_stacked ? "<br>" : " ") + rest + "</h2>\n", width,
            2 + lines * kRoomForALine};
  }

  // A rung is as tall as a child writes. It shrinks a little to fit two ladders on a page, and as
  // far as is legible to fit one.
  [[nodiscard]] int rung_height(int beside_rungs) const {
    const auto count = static_cast<int>(words_.size());
    const bool is_large = has_large_boxes();
    const int for_two = ((room_ - kGapOnPage) / 2 - beside_rungs) / count;
    if (for_two >= (is_large ? 14 : 11)) return std::min(for_two, is_large ? 16 : 14);
    return std::clamp((room_ - beside_rungs) / count, is_large ? 9 : 5, is_large ? 20 : 14);
  }

  // The `e` of a split digraph has no box of its own. It stands on a line, and an arc ties it back.
  [[nodiscard]] std::string boxes_html(std::size_t rung) const {
    Boxes boxes = boxes_[rung];
    const bool given = is_given(rung);
    // Where any word of the right length would do, the boxes do not tell that length.
    if (!given && !has_large_boxes() && !sheet_.set.moves.any)
      boxes.resize(static_cast<std::size_t>(most_boxes_));
    const bool shows_some = given || sheet_.style.first_letter;
    std::string html = std::string("<div class=\"boxes") + (given ? " given" : "") +
                       (shows_some ? R"(" dir="auto">)" : "\">");
    for (std::size_t p = 0; p < boxes.size(); ++p) {
      const bool is_split = is_split_digraph(boxes[p]);
      const bool is_shown = given || (p == 0 && sheet_.style.first_letter);
      const std::string text =
          is_shown ? boxes[p].substr(0, boxes[p].size() - (is_split ? 2 : 0)) : "";
      const char* kind =
          is_split ? " class=\"split\"" : (display_width(text) > 2 ? " class=\"long\"" : "");
      html += "<span" + std::string(kind) + ">" + xml_text(text) + "</span>";
      if (p > 0 && is_split_digraph(boxes[p - 1])) html += given ? "<i>e</i>" : "<i></i>";
    }
    return html + "</div>";
  }

  [[nodiscard]] std::string rungs() const {
    std::vector<std::string> instructions;
    if (support_.has_instructions) {
      instructions = instructions_along(puzzle_, sheet_.set, sheet_.phrases);
      instructions.front() = sheet_.phrases("start");
    }
    std::vector<std::string> all;
    for (std::size_t rung = 0; rung < words_.size(); ++rung) {
      std::string text;
      if (support_.has_instructions) text += "<small>" + html_text(instructions[rung]) + "</small>";
      if (support_.has_clues) text += "<bdi>" + html_text(puzzle_.clues[rung]) + "</bdi>";
      all.push_back("<div class=\"rung\">" + boxes_html(rung) +
                    (has_text() ? "<div class=\"clue\">" + text + "</div>" : "") + "</div>\n");
    }
    if (sheet_.style.bottom_up) std::reverse(all.begin(), all.end());
    return joined(all, "");
  }

  // Lists the missing words in code-point order, which gives nothing away.
  [[nodiscard]] Block bank_of(int width) const {
    constexpr int kRoomForALine = 7;
    Ladder missing(words_.begin() + 1, words_.end() - (support_.hides_last ? 0 : 1));
    if (!support_.has_bank || missing.empty()) return {};
    std::sort(missing.begin(), missing.end());
    const std::string label = sheet_.phrases("word-bank");
    std::string html = "<p class=\"bank\"><b>" + html_text(label) + "</b>";
    std::size_t letters = 0;
    for (const std::string& word : missing) {
      html += " <bdi>" + xml_text(as_written(word, written_)) + "</bdi>";
      letters = std::max(letters, display_width(word));
    }
    const int each = 3 * static_cast<int>(letters) + 5;
    const int length =
        2 * static_cast<int>(label.size()) + 5 + each * static_cast<int>(missing.size());
    const int lines = 1 + length / std::max(each, width - 6 - each / 2);
    return {html + "</p>\n", width, 4 + lines * kRoomForALine};
  }

  const Sheet& sheet_;
  const Puzzle& puzzle_;
  std::size_t number_;
  int room_;
  Support support_;
  Writing written_;
  Ladder words_;
  std::vector<Boxes> boxes_;
  int most_boxes_ = 1;
};

}  // namespace

Support::Support(const Puzzle& puzzle, const Sheet& sheet)
    : is_dictated(!puzzle.graphemes.empty()),
      has_clues(!puzzle.clues.empty() && puzzle.clues.size() == puzzle.solution.size()),
      hides_last(is_dictated || sheet.style.hide_last),
      has_instructions(
          !puzzle.solution.empty() &&
          sheet.style.instructions.value_or(!is_dictated && (has_clues || sheet.set.moves.any))) {
  const bool lacks_a_clue =
      !has_clues ||
      std::count(puzzle.clues.begin() + 1,
                 puzzle.clues.end() - (hides_last || puzzle.clues.size() < 2 ? 0 : 1), "") > 0;
  const bool needs_these_words = !puzzle.practice.empty() || hides_last || sheet.set.moves.any;
  has_bank = !puzzle.solution.empty() &&
             sheet.style.word_bank.value_or(needs_these_words && lacks_a_clue && !is_dictated);
}

Block ladder_block(const Sheet& sheet, std::size_t place, int room) {
  return SheetLadder(sheet, place, room).block();
}

}  // namespace wordladder::detail
