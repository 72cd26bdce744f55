#include <gmock/gmock.h>

#include "reference.hpp"
#include "text/spelling.hpp"
#include "text/utf8.hpp"

namespace wordladder::testing {
namespace {

TEST(Text, ComposedAndDecomposedAgree) {
  EXPECT_EQ(normalize("cafe\u0301"), "café");
  EXPECT_EQ(normalize("CAFE\u0301"), "café");
  EXPECT_EQ(normalize("\u1112\u1161\u11AB"), "한");
  EXPECT_EQ(normalize("e\u0302\u0323"), "ệ");
  EXPECT_EQ(ladder_length("cafe\u0301", "cafe", {}), 2);
}

TEST(Text, FoldingIsSimple) {
  EXPECT_EQ(split_letters("STRAẞE"), (Words{"s", "t", "r", "a", "ß", "e"}));
  EXPECT_EQ(normalize("ıI"), "ıi");
  EXPECT_EQ(normalize("Cold", {.keep_case = true}), "Cold");
}

TEST(Text, FinalSigmaMatchesMedialAndIsPrintedFinal) {
  EXPECT_EQ(normalize("ΣΟΦΟΣ"), "σοφος");
  EXPECT_EQ(words_of(Dictionary::from_words({"ΟΔΟΣ", "οδος", "οδοσ"})), Words{"οδος"});
}

TEST(Text, LettersAreWhatAReaderSees) {
  EXPECT_EQ(split_letters("किताब"), (Words{"कि", "ता", "ब"}));
  EXPECT_EQ(split_letters("नमस्ते"), (Words{"न", "म", "स्ते"}));
  EXPECT_EQ(split_letters("น้ำดี"), (Words{"น้ำ", "ดี"}));
  EXPECT_EQ(split_letters("👩‍👩‍👧🇫🇷🇩🇪👍🏽").size(), 4U);
  EXPECT_EQ(Dictionary::from_words({"👩‍👩‍👧🇫🇷", "#️⃣1️⃣"}).size(), 2U);
}

TEST(Text, IgnoringAccentsSparesVowelSigns) {
  const Folding plain{.ignore_accents = true};
  EXPECT_EQ(normalize("Éléphant", plain), "elephant");
  EXPECT_EQ(normalize("cœur", plain), "coeur");
  EXPECT_EQ(normalize("किताब", plain), "किताब");
  EXPECT_EQ(normalize("ёлкой", plain), "елкой");
}

TEST(Text, NamedLettersKeepTheirAccents) {
  const Folding spanish{.ignore_accents = true, .keep_letters = LetterSet("Ñ")};
  EXPECT_EQ(normalize("AN\u0303O canción ã", spanish), "año cancion a");
  const Folding others{.ignore_accents = true, .keep_letters = LetterSet("ê, øå")};
  EXPECT_EQ(normalize("Việt SØ på cœur", others), "viêt sø på coeur");
  EXPECT_EQ(words_of(Dictionary::from_words({"año", "ano", "añó", "años"}, {spanish})),
            (Words{"ano", "año", "años"}));
  EXPECT_THAT(error_of([] { LetterSet(std::string(121, 'a')); }), ::testing::HasSubstr("limit"));
}

TEST(Text, NamedDigraphsAreOneLetter) {
  const Folding named{.digraphs = LetterSet("ll,dz,dzs,c'h,dž")};
  EXPECT_EQ(split_letters("LLAlll", named), (Words{"ll", "a", "ll", "l"}));
  EXPECT_EQ(split_letters("dzsdzdzś", named), (Words{"dzs", "dz", "dz", "ś"}));
  EXPECT_EQ(split_letters("Džep", {.ignore_accents = true, .digraphs = LetterSet("dž")}).size(),
            3U);
  const Dictionary words = Dictionary::from_words({"lan", "llan", "man", "c'hi"}, {named});
  EXPECT_TRUE(words.contains("c'hi"));
  EXPECT_EQ(Solver(words).length("llan", "man"), 2);
  const auto tiles = tiles_of({"Man", "Llan"}, "", named.digraphs).back();
  EXPECT_TRUE(tiles.size() == 3 && tiles[0].letter == "Ll" && tiles[0].changed &&
              !tiles[1].changed);
}

TEST(Text, TurkishCasePairsEachIWithItsOwn) {
  const Folding turkish{.turkish_case = true};
  EXPECT_EQ(normalize("ISI İKİ I\u0307", turkish), "ısı iki i");
  EXPECT_EQ(normalize("İŞI", {.ignore_accents = true, .turkish_case = true}), "isı");
  EXPECT_EQ(normalize("İI", {.keep_case = true, .turkish_case = true}), "İI");
}

TEST(Text, CatalanDotAndAssameseRaJoinTheLetterBefore) {
  EXPECT_EQ(split_letters("COL·LEGA"), (Words{"c", "o", "l·", "l", "e", "g", "a"}));
  EXPECT_EQ(words_of(Dictionary::from_words({"col·lega", "a·b"})), Words{"col·lega"});
  EXPECT_EQ(split_letters("প্ৰথম"), (Words{"প্ৰ", "থ", "ম"}));
  EXPECT_EQ(split_letters("স্ৱৰ").size(), 2U);
}

TEST(Text, HebrewFinalLettersAreTheSameLetters) {
  for (const Folding& folding : {Folding(), Folding{.keep_case = true}}) {
    for (const auto& [word, longer] :
         {std::pair{"מלך", "מלכה"}, {"חם", "חמה"}, {"בן", "בני"}, {"כף", "כפה"}, {"עץ", "עצה"}}) {
      Solver solver(Dictionary::from_words({word, longer}, {folding}));
      EXPECT_EQ(solver.length(word, longer, {.moves = Moves::parse("add")}), 2) << word;
      EXPECT_EQ(normalize(word, folding), word);
    }
  }
  EXPECT_EQ(normalize("בנ"), "בן");
  EXPECT_EQ(normalize("לְךָ"), "לְךָ");
}

TEST(Text, ControlsAreEscapedForTheTerminal) {
  EXPECT_EQ(printable("a\x1B[2J\xC2\x9B\xFFé"), "a\\x1b[2J\\xc2\\x9b\\xffé");
}

// The scan counts these code points as one letter each without looking them up.
TEST(Text, ScannedBlocksHoldNothingThatCombinesOrVanishes) {
  for (std::int32_t point = 0xC0; point < 0x480; ++point) {
    if (point >= 0x300 && point < 0x380) continue;
    std::string letter;
    detail::append_code_point(letter, point);
    EXPECT_EQ(detail::spell(letter + "a" + letter + letter, {}).size(), 4U) << point;
  }
}

}  // namespace
}  // namespace wordladder::testing
