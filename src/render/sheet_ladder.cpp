#include "render/sheet_ladder.hpp"

#include "game/instruction.hpp"
#include "language/sounds.hpp"
#include "puzzle/scramble.hpp"

namespace wordladder::page {
namespace {

using detail::is_split_digraph;
using Form = Shape::Form;

constexpr Length kRail = mm(1);
constexpr Length kRailAndGap = mm(2.4);
constexpr Length kGapBeforeText = mm(3);

void add_square(Drawing& row, Length x, Length side, bool is_shaded) {
  if (is_shaded) row.shapes.push_back({Form::rectangle, Pen::shade, x, 0, side, side});
  row.shapes.push_back({Form::rectangle, Pen::thin, x, 0, side, side});
}

// A rung is a little taller than its boxes, and than any text beside them.
Drawing rung_of(Drawing boxes, Length x, Drawing text, Length text_x) {
  const Length height = std::max(boxes.height * 7 / 6, text.height + mm(1.2));
  const Length boxes_top = (height - boxes.height) / 2;
  const Length text_top = (height - text.height) / 2;
  Drawing rung{0, height};
  rung.add(std::move(boxes), x, boxes_top);
  rung.add(std::move(text), text_x, text_top);
  return rung;
}

}  // namespace

Length Flight::height() const {
  Length sum = caption.height + bank.height;
  for (const Drawing& rung : rungs) sum = std::min(sum + rung.height, kBeyondAnyPage);
  return sum;
}

Drawing Flight::drawn(Length spread) const {
  Drawing all = caption;
  for (const Drawing& rung : rungs) {
    all.add_below(rung, spread / 2);
    all.height += spread - spread / 2;
    const Length x = right + kGapBeforeText;
    if (rules_end > 0)
      all.shapes.push_back({Form::rule, Pen::dotted, x, all.height, rules_end - x});
  }
  for (const Length x : {left, right - kRail}) {
    all.shapes.push_back(
        {Form::rectangle, Pen::rail, x, caption.height, kRail, all.height - caption.height});
  }
  all.add_below(bank);
  return all;
}

SheetLadder::SheetLadder(const Sheet& sheet, std::size_t place)
    : sheet_(sheet), number_(place + 1), support_(*sheet.puzzles[place], sheet) {
  const Puzzle& puzzle = *sheet.puzzles[place];
  const Writing written = with_written_words(sheet.style, puzzle).written;
  caption_ = caption_of(puzzle, number_);
  // A puzzle that was made by hand may have only its ends.
  Ladder words = puzzle.solution;
  words.resize(static_cast<std::size_t>(std::max(puzzle.steps(), 1)) + 1);
  words.front() = puzzle.from;
  words.back() = puzzle.to;
  const std::vector<std::string> clues = detail::clues_as_shown(puzzle);
  std::vector<std::string> instructions(words.size());
  if (support_.has_instructions) {
    instructions = instructions_along(puzzle, sheet.set, sheet.phrases);
    instructions.front() = sheet.phrases("start");
  }
  std::set<std::string> missing;  // Their order gives nothing away.
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool is_last = i + 1 == words.size();
    Rung rung{.is_given = i == 0 || (is_last && !support_.hides_last),
              .instruction = i < instructions.size() ? instructions[i] : "",
              .clue = support_.has_clues && i < clues.size() ? clues[i] : "",
              .is_lettered = support_.is_scrambled && i > 0 && !is_last};
    if (i < puzzle.graphemes.size()) {
      rung.boxes = puzzle.graphemes[i];
    } else {
      const auto rows = tiles_of({words[i]}, "", sheet.style.digraphs, written);
      for (const Tile& tile : rows.front()) rung.boxes.push_back(tile.written);
    }
    const auto tails = std::count_if(rung.boxes.begin(), rung.boxes.end(), is_split_digraph);
    most_boxes_ = std::max(most_boxes_, static_cast<int>(std::ssize(rung.boxes) + tails));
    if (!rung.is_given && support_.has_bank) missing.insert(words[i]);
    rungs_.push_back(std::move(rung));
  }
  if (sheet.style.bottom_up) std::reverse(rungs_.begin(), rungs_.end());
  for (const std::string& word : missing) {
    bank_.push_back({bank_.empty() ? sheet.phrases("word-bank") + ": " : " · ", Face::grey});
    bank_.push_back({detail::as_written(word, written)});
  }
}

std::vector<Run> SheetLadder::caption_of(const Puzzle& puzzle, std::size_t number) const {
  const detail::Phrases& phrases = sheet_.phrases;
  std::vector<Run> runs;
  if (sheet_.style.format != Format::svg)
    runs.push_back({std::to_string(number) + ". ", Face::bold});
  const Run title = puzzle.title.empty() ? Run{puzzle.theme} : Run{puzzle.title, Face::bold};
  for (const Run& part : {Run{puzzle.date}, title}) {
    if (part.text.empty()) continue;
    runs.push_back(part);
    runs.push_back({" · ", Face::grey});
  }
  const int steps = puzzle.steps();
  std::string size = steps == 1 ? phrases("one-step") : phrases("steps", std::to_string(steps));
  // Any help makes a ladder easy, and a book's heading has said it already.
  if (!wants_large_boxes() && !support_.has_bank && !sheet_.has_sections)
    size += ", " + phrases(difficulty_name(puzzle));
  runs.push_back({size, Face::grey});
  return runs;
}

Length SheetLadder::least_width(Length box) const {
  const Length ladder = box * most_boxes_ + 2 * kRailAndGap;
  if (!has_text()) return std::max(ladder, bank_.empty() ? mm(34) : mm(44));
  return ladder + kGapBeforeText + box * (support_.is_scrambled ? 14 : 9) / 2;
}

std::vector<Flight> SheetLadder::flights(Length width, Length box, Length room) const {
  constexpr Length kSmallestBox = mm(7);
  const Length across = (has_text() ? width * 55 / 100 : width) - 2 * kRailAndGap;
  box = std::clamp(across / most_boxes_, 1, box);
  for (Length smaller = box; smaller == box || smaller >= kSmallestBox; smaller -= mm(0.5)) {
    if (Flight all = whole(width, smaller); all.height() <= room) return {std::move(all)};
  }
  return split(whole(width, std::min(box, kSmallestBox + mm(2))), room);
}

// The flights are as few and as even as they can be. Each has the caption, and the first has the
// word at which the ladder starts, and the bank.
std::vector<Flight> SheetLadder::split(Flight all, Length room) const {
  if (sheet_.style.bottom_up) std::reverse(all.rungs.begin(), all.rungs.end());
  const auto within = [&](Length height) {
    std::vector<Flight> parts;
    for (const Drawing& rung : all.rungs) {
      if (parts.empty() || parts.back().height() + rung.height > height) {
        parts.push_back({all.caption,
                         {},
                         parts.empty() ? all.bank : Drawing(),
                         all.left,
                         all.right,
                         all.rules_end});
      }
      parts.back().rungs.push_back(rung);
    }
    return parts;
  };
  std::vector<Flight> parts = within(room);
  for (Length height = room * 9 / 10; height > room / 2; height -= room / 10) {
    if (std::vector<Flight> lower = within(height); lower.size() == parts.size())
      parts = std::move(lower);
  }
  for (Flight& part : parts) {
    if (sheet_.style.bottom_up) std::reverse(part.rungs.begin(), part.rungs.end());
    if (part.height() <= room) continue;
    throw Error(Message{"too-long"} + "puzzle " + std::to_string(number_) +
                " has a clue, a title or a word bank that is too long for this paper.");
  }
  return parts;
}

Flight SheetLadder::whole(Length width, Length box) const {
  const Length ladder = box * most_boxes_ + 2 * kRailAndGap;
  const Type type{"caption", sheet_.style.book ? pt(9) : pt(10),
                  has_text() ? Align::left : Align::centre};
  Flight flight{.caption = paragraph(caption_, width, type),
                .left = has_text() ? 0 : (width - ladder) / 2,
                .rules_end = has_text() && !support_.is_scrambled ? width : 0};
  flight.caption.height += mm(1.5);
  flight.right = flight.left + ladder;
  const Length text_x = flight.right + kGapBeforeText;
  for (std::size_t row = 0; row < rungs_.size(); ++row) {
    Drawing boxes = boxes_of(rungs_[row], box);
    const Length x = flight.left + (ladder - boxes.width) / 2;
    flight.rungs.push_back(rung_of(
        std::move(boxes), x, has_text() ? text_of(row, width - text_x, box) : Drawing(), text_x));
  }
  if (bank_.empty()) return flight;
  const Type of_bank{"bank", sheet_.style.book ? pt(10) : pt(12), type.align};
  flight.bank.add(paragraph(bank_, width - mm(5), of_bank), mm(2.5), mm(4));
  flight.bank.height += mm(1);
  flight.bank.shapes.push_back(
      {Form::rectangle, Pen::thin, 0, mm(3), width, flight.bank.height - mm(3)});
  return flight;
}

// The `e` of a split digraph has no box of its own. It stands on a line, and an arc ties it back.
Drawing SheetLadder::boxes_of(const Rung& rung, Length box) const {
  std::vector<std::string> boxes = rung.boxes;
  const bool is_right_to_left = !boxes.empty() && has_right_to_left(boxes.front());
  // Where any word of the right length would do, the boxes do not tell that length.
  if (!rung.is_given && !wants_large_boxes() && !sheet_.set.moves.any)
    boxes.resize(static_cast<std::size_t>(most_boxes_));
  Drawing row{0, box + (support_.is_dictated ? box / 5 : 0)};
  Passage letters{rung.is_given ? "given" : "first-letter"};
  const Face face = rung.is_given ? Face::bold : Face::regular;
  const Length last_x = box * (static_cast<int>(boxes.size()) - 1);
  for (std::size_t p = 0; p < boxes.size(); ++p, row.width += box) {
    const Length x = is_right_to_left ? last_x - row.width : row.width;
    add_square(row, x, box, rung.is_given);
    if (rung.is_given || (p == 0 && sheet_.style.first_letter)) {
      const std::size_t tail = is_split_digraph(boxes[p]) ? 2 : 0;
      letters.lines.push_back(
          line_in_square({boxes[p].substr(0, boxes[p].size() - tail), face}, x, 0, box));
    }
    if (p == 0 || !is_split_digraph(boxes[p - 1])) continue;
    row.width += box;
    row.shapes.push_back({Form::rule, Pen::dashed, row.width + box / 8, box, box * 3 / 4});
    row.shapes.push_back({Form::arc, Pen::thin, x - box / 2, box, 2 * box, box / 5});
    if (rung.is_given) letters.lines.push_back(line_in_square({"e", face}, row.width, 0, box));
  }
  if (!letters.lines.empty()) row.passages.push_back(std::move(letters));
  return row;
}

// A lettered clue has a line for its answer, since that belongs on some other rung.
Drawing SheetLadder::text_of(std::size_t row, Length width, Length box) const {
  const Rung& rung = rungs_[row];
  const Length size = std::clamp(box * 34 / 100, pt(8.5), pt(12));
  Drawing text;
  if (!rung.instruction.empty()) {
    const bool is_alone = !support_.has_clues;
    text = paragraph({{rung.instruction, is_alone ? Face::regular : Face::grey}}, width,
                     {"instruction", is_alone ? size : size * 90 / 100});
  }
  if (!rung.is_lettered) {
    if (support_.has_clues) text.add_below(paragraph({{rung.clue}}, width, {"clue", size}));
    return text;
  }
  const Length indent = size * 3 / 2;
  const Length blank = std::min(width / 3, size * 3 * most_boxes_ / 2);
  const std::string letter(1, static_cast<char>('A' + row - 1));
  text.add(paragraph({{letter, Face::bold}}, indent, {"label", size}), 0, 0);
  text.add(paragraph({{rung.clue}}, width - indent - blank - mm(2), {"clue", size}), indent, 0);
  text.shapes.push_back({Form::rule, Pen::thin, width - blank, text.height, blank});
  return text;
}

Drawing example_ladder(const Ladder& words, Length box) {
  Flight flight;
  for (const std::vector<Tile>& tiles : tiles_of(words)) {
    Drawing row{0, box};
    row.passages.push_back({"example"});
    for (const Tile& tile : tiles) {
      add_square(row, row.width, box, tile.changed);
      const Run letter{tile.written, tile.changed ? Face::bold : Face::regular};
      row.passages[0].lines.push_back(line_in_square(letter, row.width, 0, box));
      row.width += box;
    }
    flight.right = row.width + 2 * kRailAndGap;
    flight.rungs.push_back(rung_of(std::move(row), kRailAndGap, {}, 0));
  }
  Drawing ladder = flight.drawn(0);
  ladder.width = flight.right;
  return ladder;
}

}  // namespace wordladder::page
