// Sets and games open as they were saved, whatever has become of their word list.
#include <gmock/gmock.h>

#include <filesystem>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Dictionary seven_words(std::vector<std::string> more = {}) {
  more.insert(more.end(), {"hit", "hot", "dot", "dog", "cog", "lot", "log"});
  return Dictionary::from_words(more);
}

// All that follows the rules and the list, which gain fields from one version to the next.
std::string body_of(const std::string& stored) {
  return stored.substr(stored.find('}', stored.find("\"list\"")));
}

std::string edited(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

OpenedPuzzles opened_text(const std::string& text, const Dictionary& dictionary) {
  return open_puzzles(Source::bytes("set.json", text), dictionary);
}

TEST(Stored, EveryFixtureOpensWholeWithAListThatLacksItsWords) {
  const Dictionary unrelated =
      Dictionary::from_words({"zzz"}, {.folding = {.digraphs = LetterSet("ll")}});
  std::size_t seen = 0;
  for (const auto& entry : std::filesystem::directory_iterator(WORDLADDER_FIXTURES)) {
    const std::string name = entry.path().filename().string();
    const bool is_set = name.starts_with("puzzles-");
    if (!is_set && !name.starts_with("game-")) continue;
    const std::string stored = content_of_fixture(name);
    const auto reopened = [&](const std::string& text) {
      return is_set ? to_json(opened_text(text, unrelated).set)
                    : Game::restore(unrelated, text).save();
    };
    const std::string again = reopened(stored);
    EXPECT_EQ(body_of(again), body_of(stored)) << name;
    EXPECT_EQ(reopened(again), again) << name;
    if (name.find("-v3") != std::string::npos) {
      EXPECT_EQ(again, stored);
    }
    ++seen;
  }
  EXPECT_GE(seen, 23U);
}

TEST(Stored, ListThatHasAShorterWayChangesNothing) {
  const std::string stored = content_of_fixture("puzzles-v1.json");
  EXPECT_THAT(opened_text(stored, seven_words()).warnings, IsEmpty());
  const OpenedPuzzles elsewhere = opened_text(stored, seven_words({"cot"}));
  EXPECT_THAT(elsewhere.warnings, ElementsAre(HasSubstr("another word list")));
  EXPECT_EQ(body_of(to_json(elsewhere.set)), body_of(stored));
}

TEST(Stored, PlayerWhoFindsANewerWordIsUnderPar) {
  Game game = Game::restore(Dictionary::english(Vocabulary::large),
                            content_of_fixture("game-v1-built-in.json"));
  EXPECT_EQ(game.warning(), "");
  for (const char* word : {"short", "shorn", "sworn"}) EXPECT_FALSE(game.play(word));
  EXPECT_EQ(game.result(), "Solved in 4 steps: 1 under par, with 1 hint.");
}

TEST(Stored, GameKeepsItsVocabularyAndAWordThatHasLeftIt) {
  Game game = Game::restore(Dictionary::english(Vocabulary::large),
                            content_of_fixture("game-v1-everyday.json"));
  EXPECT_EQ(game.ladder(), (Ladder{"life", "wife", "wide", "bide"}));
  EXPECT_THAT(game.save(), HasSubstr(R"("language":"en","vocabulary":"everyday")"));
  EXPECT_THAT(game.play("bine").value(), HasSubstr("too rare for this game"));
  EXPECT_FALSE(game.play("bids"));
  EXPECT_FALSE(game.play("bias"));
  EXPECT_EQ(game.result(), "Solved in 5 steps: par.");
}

TEST(Stored, GameCanBeFinishedInAListThatLacksItsWords) {
  Game game = Game::restore(Dictionary::from_words({"hat"}), content_of_fixture("game-v2.json"));
  EXPECT_THAT(game.warning(), HasSubstr("has changed"));
  EXPECT_EQ(game.par(), 5);
  EXPECT_EQ(game.clue().value().clue, "A great deal");
  EXPECT_EQ(game.hint().value().word, "lot");
  for (const char* word : {"dot", "dog", "cog"}) EXPECT_FALSE(game.play(word));
  EXPECT_EQ(game.result(), "Solved in 4 steps: 1 under par, with 1 hint, after giving up.");
}

TEST(Stored, SolutionTypedByHandIsUsedOrNamed) {
  const std::string stored = content_of_fixture("puzzles-v1.json");
  const auto with = [&](const std::string& words) {
    return edited(stored, R"("hot","dot","dog")", words);
  };
  const OpenedPuzzles longer = opened_text(with(R"("HOT","lot","dot","dog")"), seven_words());
  EXPECT_THAT(longer.warnings, IsEmpty());
  EXPECT_THAT(longer.set.puzzles[0].solution,
              ElementsAre("hit", "hot", "lot", "dot", "dog", "cog"));
  EXPECT_EQ(opened_text(with(R"("hot","cot")"), seven_words({"cot"})).set.puzzles[0].par, 3);

  const auto error_for = [&](const std::string& words) {
    return error_of([&] { opened_text(with(words), seven_words()); });
  };
  EXPECT_EQ(
      error_for(R"("hot","dog")"),
      R"(set.json, line 2: in puzzle 1 (hit to cog), step 2 is bad: "hot" to "dog" changes 2 letters, not one.)");
  EXPECT_THAT(error_for(R"("hot","cot")"), HasSubstr(R"("cot" is not in the word list)"));
  const std::string vouched =
      edited(with(R"("hot","cot")"), R"("par":4)", R"("par":4,"kept":true)");
  EXPECT_THAT(opened_text(vouched, seven_words()).warnings, ElementsAre(HasSubstr("\"cot\"")));

  const std::string harder = edited(stored, "easy", "hard");
  EXPECT_EQ(opened_text(harder, seven_words()).set.puzzles[0].difficulty, Difficulty::hard);
}

TEST(Stored, CluedLadderThatBreaksTheRulesStillOpensFromVersionTwo) {
  const std::string stored = edited(content_of_fixture("puzzles-v2.json"),
                                    R"(["hit","hot","lot"],)", R"(["hit","dog","lot"],)");
  const OpenedPuzzles opened = opened_text(stored, seven_words());
  EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr("puzzle 2")));
  EXPECT_EQ(opened_text(to_json(opened.set), seven_words()).set.puzzles[1].solution[1], "dog");
}

TEST(Stored, DamagedSetsAreRefusedWithTheCause) {
  const auto error_for = [](const std::string& json) {
    return error_of([&] { opened_text(json, seven_words()); });
  };
  EXPECT_THAT(error_for("[1]"), HasSubstr("not a puzzle set"));
  EXPECT_THAT(error_for(R"({"format":"wordladder-puzzles","version":4})"), HasSubstr("version 4"));
  EXPECT_THAT(error_for(R"({"format":"wordladder-puzzles","version":1})"),
              HasSubstr("line 1: \"rules\" is missing"));
  EXPECT_THAT(error_for(R"({"format":"wordladder-puzzles",)"), HasSubstr("cut short"));
  EXPECT_THAT(
      error_for(edited(content_of_fixture("puzzles-v1.json"), "\"to\":\"lot\"", "\"to\":\"log\"")),
      HasSubstr("line 3: the solution does not run from \"hit\" to \"log\""));
}

TEST(Stored, CommaLeftBeforeABracketIsPassedOverButNotInText) {
  const std::string clean = content_of_fixture("puzzles-v1.json");
  const auto read = [](const std::string& text) {
    return read_puzzles(Source::bytes("set", text));
  };
  EXPECT_EQ(to_json(read(edited(clean, "]}\n]}", "]},\n]}"))), to_json(read(clean)));
  EXPECT_EQ(to_json(read(edited(clean, "]},\n", ",],\"more\":1,\r\n},\n"))), to_json(read(clean)));
  EXPECT_EQ(read(edited(clean, "\"rules\"", R"("title":"a, ] \",}","rules")")).title, "a, ] \",}");
}

TEST(Stored, SlipOfAnEditorIsNamedWithItsLine) {
  const auto error_for = [](const std::string& old, const std::string& with) {
    const std::string text = edited(content_of_fixture("puzzles-v1.json"), old, with);
    return error_of([&] { opened_text(text, seven_words()); });
  };
  EXPECT_THAT(error_for("]},\n", "]}\n"), HasSubstr("line 3: the JSON is not valid near \"{"));
  EXPECT_THAT(error_for(R"("dot")", "“dot”"),
              HasSubstr("line 2: the JSON is not valid near \"“dot"));
  EXPECT_THAT(error_for("]}\n]}", "]}\n]}\nmore"), HasSubstr("line 5: the JSON is not valid"));
  EXPECT_EQ(error_for(R"("par":2)", "\n\"par\":-2\n"),
            R"(set.json, line 4: "par" is not a whole number in range.)");
  EXPECT_EQ(error_for(R"("par":2)", R"("par":"2")"),
            R"(set.json, line 3: "par" has the wrong type. It must be a number.)");
  EXPECT_EQ(error_for(R"("par":2)", R"("par":null)"), R"(set.json, line 3: "par" is missing.)");
  EXPECT_EQ(error_for(R"("dot")", "null"), "set.json, line 2: a word must be text in quotes.");
  EXPECT_EQ(error_for(R"("dot")", std::string(1'000'000, '[')),
            "set.json, line 2: the JSON is nested past the limit of 64.");
}

TEST(Stored, SetThatIsCutShortAnywhereSaysSo) {
  const std::string stored = content_of_fixture("puzzles-v2.json");
  for (std::size_t size = 1; size <= stored.rfind('}'); ++size) {
    EXPECT_THAT(error_of([&] { read_puzzles(Source::bytes("set.json", stored.substr(0, size))); }),
                HasSubstr("cut short"))
        << size;
  }
}

Puzzle hand_made(const std::string& fields, const std::string& version = "3") {
  const std::string set =
      R"({"format":"wordladder-puzzles","version":)" + version + R"(,"title":null,
      "rules":{"moves":["change"]},"list":{},"puzzles":[{"from":"hit","to":"lot","par":2)";
  return read_puzzles(Source::bytes("set.json", set + fields + "}]}")).puzzles.at(0);
}

TEST(Stored, PuzzleNeedsOnlyItsEndsAndItsPar) {
  for (const char* fields : {"", R"(,"score":null,"detours":null,"solutions":null,"solution":null,
                                    "difficulty":null,"clues":null,"kept":null,"date":null)"}) {
    const Puzzle puzzle = hand_made(fields);
    EXPECT_EQ(puzzle.steps(), 2);
    EXPECT_THAT(puzzle.solution, IsEmpty());
    EXPECT_EQ(puzzle.solutions, Count(0));
    EXPECT_EQ(puzzle.difficulty, Difficulty::easy);
  }
}

TEST(Stored, DifficultyIsAsStoredOrElseThatOfItsVersionsScale) {
  EXPECT_EQ(hand_made(R"(,"score":40,"difficulty":"Hard")").difficulty, Difficulty::hard);
  EXPECT_EQ(hand_made(R"(,"score":99)").difficulty, Difficulty::easy);
  EXPECT_EQ(hand_made(R"(,"score":100)").difficulty, Difficulty::medium);
  EXPECT_EQ(hand_made(R"(,"score":1)", "2").difficulty, Difficulty::easy);
  EXPECT_EQ(hand_made(R"(,"score":3)", "2").difficulty, Difficulty::medium);
  EXPECT_EQ(hand_made(R"(,"score":4)", "2").difficulty, Difficulty::hard);
}

}  // namespace
}  // namespace wordladder::testing
