// The teacher's pages of a worksheet, which are the back of a book.
#include "game/instruction.hpp"
#include "language/sounds.hpp"
#include "page/columns.hpp"
#include "render/sheet.hpp"

namespace wordladder::page {
namespace {

using detail::joined;

// The changed letters are bold. A word is left whole if its letters would lose their shapes or
// their order apart, or if its tiles have parted a ligature.
void add_word(std::vector<Run>& runs, const std::string& word, const std::vector<Tile>& tiles) {
  std::string plain;
  for (const Tile& tile : tiles) plain += tile.written;
  if (plain != word || !first_unknown(word).empty()) return runs.push_back({word});
  for (const Tile& tile : tiles)
    runs.push_back({tile.written, tile.changed ? Face::bold : Face::regular});
}

// The letters of a scrambled ladder's clues, from its start on. A sheet letters them from the top.
std::string letters_in_order(const Puzzle& puzzle, const Style& style) {
  std::string letters(puzzle.scramble.size(), ' ');
  for (std::size_t shown = 0; shown < letters.size(); ++shown) {
    letters[static_cast<std::size_t>(puzzle.scramble[shown] - 1)] =
        static_cast<char>('A' + (style.bottom_up ? letters.size() - 1 - shown : shown));
  }
  return letters;
}

Drawing answer_to(std::size_t place, const Sheet& sheet, Length width) {
  const Puzzle& puzzle = *sheet.puzzles[place];
  const bool is_compact = sheet.style.book;
  const Writing written = with_written_words(sheet.style, puzzle).written;
  const std::string& label = puzzle.title.empty() ? puzzle.date : puzzle.title;
  std::vector<Run> runs;
  if (!label.empty() && !is_compact) runs = {{label}, {": ", Face::grey}};
  const auto rows = tiles_of(puzzle.solution, "", sheet.style.digraphs, written);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i > 0) runs.push_back({is_compact ? ", " : " → ", Face::grey});
    add_word(runs, detail::as_written(puzzle.solution[i], written), rows[i]);
  }
  if (Support(puzzle, sheet).is_scrambled)
    runs.push_back({" (" + letters_in_order(puzzle, sheet.style) + ")", Face::grey});
  if (puzzle.solutions > 1 && puzzle.clues.empty() && puzzle.steps() == puzzle.par)
    runs.push_back(
        {" (" + sheet.phrases("one-of", puzzle.solutions.to_string()) + ")", Face::grey});

  const Length size = is_compact ? pt(8.5) : pt(12);
  const std::string widest(std::to_string(sheet.puzzles.size()).size(), '0');
  const Length margin = width_of({widest + "..", Face::bold}, size);
  Drawing answer = paragraph({{std::to_string(place + 1) + ".", Face::bold}}, margin,
                             {"number", size, Align::right});
  answer.add(paragraph(runs, width - margin - size / 2, {"answer", size}), margin + size / 2, 0);
  return answer;
}

Drawing script_of(std::size_t place, const Sheet& sheet, Length width) {
  const Puzzle& puzzle = *sheet.puzzles[place];
  const detail::Phrases& phrases = sheet.phrases;
  Drawing script;
  const auto say = [&](const std::string& before, const std::string& bold,
                       const std::string& after) {
    script.add_below(paragraph({{before}, {bold, Face::bold}, {after}}, width, {"script", pt(9.5)}),
                     mm(0.8));
  };
  say("", std::to_string(place + 1) + ". " + puzzle.title,
      " " + phrases("cards") + ": " + joined(detail::cards_for(puzzle.graphemes), ", "));
  const std::string start = phrases("say-start", "|");
  const std::size_t gap = start.find('|');
  say(start.substr(0, gap), puzzle.from, start.substr(gap + 1));
  const std::vector<std::string> instructions = instructions_along(puzzle, sheet.set, phrases);
  for (std::size_t i = 1; i < instructions.size(); ++i)
    say(phrases("say-ask", instructions[i]) + " ", puzzle.solution[i], "");
  return script;
}

std::vector<Drawing> rows_of_cards(const std::vector<std::string>& cards, Length width) {
  constexpr Length kSide = mm(30);
  std::vector<Drawing> rows;
  for (const std::string& card : cards) {
    if (rows.empty() || rows.back().width + kSide > width) rows.push_back({0, kSide});
    Drawing& row = rows.back();
    row.shapes.push_back({Shape::Form::rectangle, Pen::dashed, row.width, 0, kSide, kSide});
    row.passages.push_back({"card", {line_in_square({card}, row.width, 0, kSide)}});
    row.width += kSide;
  }
  return rows;
}

}  // namespace

std::vector<Part> key_parts(const Sheet& sheet, const Frame& frame) {
  const Columns for_answers(frame.width, sheet.style.book ? mm(56) : frame.width);
  const Columns for_scripts(frame.width, mm(80));
  std::vector<Drawing> answers;
  std::vector<Drawing> scripts;
  std::vector<std::vector<std::string>> built;
  for (std::size_t place = 0; place < sheet.puzzles.size(); ++place) {
    const auto& graphemes = sheet.puzzles[place]->graphemes;
    answers.push_back(answer_to(place, sheet, for_answers.width));
    if (!graphemes.empty()) scripts.push_back(script_of(place, sheet, for_scripts.width));
    built.insert(built.end(), graphemes.begin(), graphemes.end());
  }
  std::vector<Part> parts;
  const auto add = [&](const char* part, const Columns& columns, std::vector<Drawing> blocks,
                       Length gap) {
    const Drawing head = heading_of_part(sheet.phrases(part), sheet, frame);
    parts.push_back({sheet.phrases(part), ""});
    add_headed(parts.back().pages, head,
               columns.pages_of(std::move(blocks), gap, room_below(head, frame)));
  };
  // A script has the answers too.
  if (scripts.empty() || scripts.size() < answers.size())
    add("answers", for_answers, std::move(answers), sheet.style.book ? mm(0.8) : mm(2.5));
  if (scripts.empty()) return parts;
  add("script", for_scripts, std::move(scripts), mm(5));
  add("cards", Columns(frame.width, frame.width),
      rows_of_cards(detail::cards_for(built), frame.width), 0);
  return parts;
}

}  // namespace wordladder::page
