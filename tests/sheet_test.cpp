// However odd the puzzles and the paper, no text leaves the page's margins, or crosses other text
// or a line.
#include <gmock/gmock.h>

#include "page/paragraph.hpp"
#include "reference.hpp"
#include "render/sheet_document.hpp"

namespace wordladder::testing {
namespace {

using page::Length;
using page::mm;

struct Inked {
  Length left;
  Length top;
  Length right;
  Length bottom;
  std::string what;

  [[nodiscard]] bool meets(const Inked& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
};

// Andika's tallest letters reach 0.79 of its size, and its deepest 0.24.
std::vector<Inked> text_on(const page::Drawing& page) {
  std::vector<Inked> all;
  for (const page::Passage& passage : page.passages) {
    for (const page::Line& line : passage.lines) {
      std::string text;
      for (const page::Run& run : line.runs) text += run.text;
      all.push_back({line.x, line.baseline - line.size * 79 / 100, line.x + line.width,
                     line.baseline + line.size * 24 / 100, text});
    }
  }
  return all;
}

std::vector<Inked> lines_on(const page::Drawing& page) {
  std::vector<Inked> all;
  for (const page::Shape& shape : page.shapes) {
    const Length right = shape.x + shape.width;
    const Length bottom = shape.y + shape.height;
    for (const Length y : {shape.y, bottom}) all.push_back({shape.x, y, right, y, "a rule"});
    for (const Length x : {shape.x, right}) all.push_back({x, shape.y, x, bottom, "a side"});
  }
  return all;
}

void expect_tidy(const page::Drawing& page, Length margin) {
  const std::vector<Inked> text = text_on(page);
  std::vector<Inked> all = lines_on(page);
  for (const Inked& line : text) {
    for (const Inked& other : all)
      ASSERT_FALSE(line.meets(other)) << line.what << " meets " << other.what;
    all.push_back(line);
  }
  for (const Inked& each : all) {
    ASSERT_TRUE(each.left >= margin && each.top >= margin && each.right <= page.width - margin &&
                each.bottom <= page.height - margin)
        << each.what << " leaves the margins";
  }
}

std::string prose(Random& random, std::uint64_t most_words) {
  constexpr std::array kWords{"a",   "ladder", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
                              "été", "שלום",   "梯子梯子",
                              "<b>", "  ",     "supercalifragilistic"};
  std::string text;
  for (std::uint64_t left = random.below(most_words + 1); left > 0; --left)
    text += std::string(kWords.at(random.below(kWords.size()))) + " ";
  return text;
}

Puzzle odd_puzzle(Random& random) {
  Puzzle puzzle{.difficulty = static_cast<Difficulty>(random.below(3))};
  std::string word(1 + random.below(random.below(5) == 0 ? 24 : 6), 'm');
  const bool has_clues = random.below(2) == 0;
  for (std::uint64_t left = 2 + random.below(random.below(6) == 0 ? 40 : 7); left > 0; --left) {
    word[random.below(word.size())] = static_cast<char>('a' + random.below(26));
    puzzle.solution.push_back(word);
    if (has_clues) puzzle.clues.push_back(prose(random, 6));
  }
  puzzle.from = puzzle.solution.front();
  puzzle.to = puzzle.solution.back();
  puzzle.par = puzzle.steps();
  if (random.below(3) == 0) puzzle.title = prose(random, 3);
  for (int place = puzzle.par - 1; has_clues && puzzle.par % 3 == 0 && puzzle.par < 27 && place > 0;
       --place)
    puzzle.scramble.push_back(place);
  return puzzle;
}

std::size_t count_of(const page::Document& document, std::string_view role) {
  std::size_t count = 0;
  for (const page::Drawing& page : document.pages) {
    for (const page::Passage& passage : page.passages) count += passage.role == role ? 1 : 0;
  }
  return count;
}

TEST(Sheet, NoTextLeavesItsBoxOrIsLost) {
  constexpr std::array kPapers{"a4", "letter", "6x9", "5x8", "11x8.5", "4x6"};
  constexpr int kTrials = 60;
  int refused = 0;
  for (std::uint64_t seed = 0; seed < kTrials; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    PuzzleSet set{.title = prose(random, 5)};
    std::size_t clues = 0;
    for (std::uint64_t left = 1 + random.below(7); left > 0; --left)
      clues += set.puzzles.emplace_back(odd_puzzle(random)).clues.size();
    const bool is_picture = set.puzzles.size() == 1;
    const Style style{.format = is_picture ? Format::svg : Format::pdf,
                      .word_bank = random.below(3) == 0,
                      .first_letter = random.below(3) == 0,
                      .bottom_up = random.below(3) == 0,
                      .paper = parse_paper(kPapers.at(seed % kPapers.size())),
                      .book = random.below(3) == 0};
    try {
      const page::Document document = page::laid_out(set, style);
      for (const page::Drawing& page : document.pages)
        expect_tidy(page, is_picture ? mm(3) : mm(7));
      EXPECT_EQ(count_of(document, "given"), 2 * set.puzzles.size());
      EXPECT_EQ(count_of(document, "clue"), clues);
    } catch (const Error& error) {
      EXPECT_EQ(error.message().code, "too-long");
      ++refused;
    }
  }
  EXPECT_LT(refused, kTrials / 8);
}

TEST(Sheet, PhonicsIsTidyOnAnyPaper) {
  const PuzzleSet set = make_puzzles(
      Dictionary::english(),
      {.number = 3, .moves = {.add = true, .remove = true}, .taught = {"split-digraphs"}});
  for (const char* paper : {"a4", "4x6"}) {
    for (const page::Drawing& page : page::laid_out(set, {.paper = parse_paper(paper)}).pages)
      expect_tidy(page, mm(7));
  }
}

TEST(Sheet, ShortLaddersFillThePage) {
  for (const int steps : {3, 4, 5, 6}) {
    const PuzzleSet set =
        make_puzzles(Dictionary::english(), {.letters = 3, .steps = steps, .number = 12});
    const page::Drawing first = page::laid_out(set, {}).pages.front();
    Length lowest = 0;
    for (const Inked& line : lines_on(first)) lowest = std::max(lowest, line.bottom);
    EXPECT_GT(lowest, first.height - mm(15) - mm(25)) << steps;
  }
}

TEST(Sheet, TwelveCluedRungsFitOnePageWithLargeBoxes) {
  const PuzzleSet set = make_puzzles(
      Dictionary::english(), {.steps = 11, .from = "cold", .to = "warm", .clues = Glossary()});
  for (const char* paper : {"a4", "letter"}) {
    const auto pages = page::laid_out(set, {.word_bank = true, .paper = parse_paper(paper)}).pages;
    ASSERT_EQ(pages.size(), 2);
    for (const page::Shape& shape : pages[0].shapes)
      EXPECT_TRUE(shape.pen != page::Pen::shade || shape.width >= mm(14)) << shape.width;
  }
}

TEST(Sheet, PdfIsWholeAndAlwaysTheSame) {
  const PuzzleSet set = make_puzzles(Dictionary::english(), {.number = 2});
  const std::string pdf = page::printed(set, {Format::pdf});
  EXPECT_TRUE(pdf.starts_with("%PDF-") && pdf.ends_with("%%EOF\n"));
  EXPECT_EQ(pdf, page::printed(set, {Format::pdf}));
}

TEST(Paragraph, BreaksAtSpacesAndKeepsEveryLetter) {
  const Length size = page::pt(12);
  const auto lines_of = [&](const std::string& text, const std::string& widest) {
    std::vector<std::string> lines;
    for (const Inked& line :
         text_on(page::paragraph({{text}}, page::width_of({widest}, size), {"", size})))
      lines.push_back(line.what);
    return lines;
  };
  using ::testing::ElementsAre;
  EXPECT_THAT(lines_of(" one \ttwo\r\none two ", "one two"), ElementsAre("one two", "one two"));
  EXPECT_THAT(lines_of("a mmmmmmm", "mmm"), ElementsAre("a", "mmm", "mmm", "m"));
  EXPECT_THAT(lines_of("e\u0301te\u0301", "été"), ElementsAre("été"));
}

}  // namespace
}  // namespace wordladder::testing
