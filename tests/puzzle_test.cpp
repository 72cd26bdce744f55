#include <gmock/gmock.h>

#include <algorithm>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using ::testing::HasSubstr;
using Ends = std::pair<std::string, std::string>;

std::set<std::string> everyday_words(const Dictionary& dictionary) {
  std::set<std::string> words;
  dictionary.for_each_word([&](const std::string& word) {
    if (dictionary.details_of(word).value().vocabulary <= Vocabulary::everyday) words.insert(word);
  });
  return words;
}

void expect_fair(const PuzzleSet& set, const Reference& reference,
                 const std::set<std::string>& everyday, const PuzzleRequest& options) {
  std::set<Ends> seen;
  for (const Puzzle& puzzle : set.puzzles) {
    SCOPED_TRACE(puzzle.from + " to " + puzzle.to);
    const std::vector<Ladder> shortest = reference.shortest(puzzle.from, puzzle.to);
    ASSERT_THAT(shortest, ::testing::Contains(puzzle.solution));
    EXPECT_EQ(puzzle.par, options.steps);
    EXPECT_EQ(puzzle.steps(), puzzle.par);
    EXPECT_EQ(puzzle.solutions, shortest.size());
    EXPECT_TRUE(!options.unique || shortest.size() == 1);
    EXPECT_TRUE(options.difficulty.empty() || options.difficulty[0] == puzzle.difficulty);
    for (const std::string& word : puzzle.solution) EXPECT_TRUE(everyday.contains(word)) << word;
    EXPECT_TRUE(seen.insert(std::minmax(puzzle.from, puzzle.to)).second);
  }
}

TEST(Generate, GivesExactlyTheFairPuzzlesThatExist) {
  std::size_t total = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 3 == 0);
    ReadOptions reading;
    reading.file.ranked = seed % 2 == 0;
    const Words words = maker.list(reading.file.ranked ? 90 : 30);
    const Dictionary dictionary = Dictionary::from_words(words, reading);
    const PuzzleRequest options{.letters = static_cast<int>(split_letters(maker.word()).size()),
                                .steps = 1 + static_cast<int>(maker.below(3)),
                                .number = 100'000,
                                .unique = maker.below(3) == 0,
                                .seed = seed,
                                .moves = seed % 3 == 0 ? maker.moves() : Moves()};
    const Reference reference(words, options.moves);
    const std::set<std::string> everyday = everyday_words(dictionary);
    std::set<Ends> fair;
    for (const std::string& from : everyday) {
      if (static_cast<int>(split_letters(from).size()) != options.letters) continue;
      for (const auto& [to, steps] : reference.distances(from)) {
        if (steps != options.steps || !everyday.contains(to)) continue;
        const auto plain = reference.shortest(from, to, &everyday);
        if (plain.empty() || static_cast<int>(plain[0].size()) != steps + 1) continue;
        if (!options.unique || reference.shortest(from, to).size() == 1)
          fair.insert(std::minmax(from, to));
      }
    }
    const PuzzleSet set = make_puzzles(dictionary, options);
    expect_fair(set, reference, everyday, options);
    ASSERT_EQ(set.puzzles.size(), fair.size());
    total += fair.size();
  }
  EXPECT_GT(total, 500U);
}

TEST(Generate, EnglishPuzzlesAreFairAtEveryDifficulty) {
  const Dictionary dictionary =
      Dictionary::read({Source::english()}, {.vocabulary = Vocabulary::large, .letters = 3});
  const Reference reference(words_of(dictionary));
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    const PuzzleRequest options{.letters = 3, .steps = 4, .number = 6, .difficulty = difficulty};
    const PuzzleSet set = make_puzzles(dictionary, options);
    EXPECT_EQ(set.puzzles.size(), 6U);
    expect_fair(set, reference, everyday_words(dictionary), options);
  }
}

TEST(Generate, SpreadsEvenlyOverRangesAndDifficulties) {
  const PuzzleSet set = make_puzzles(Dictionary::english(Vocabulary::everyday),
                                     {.letters = Range(3, 5),
                                      .steps = Range(3, 4),
                                      .number = 24,
                                      .difficulty = {Difficulty::easy, Difficulty::hard}});
  std::map<std::tuple<std::size_t, int, Difficulty>, int> kinds;
  for (const Puzzle& each : set.puzzles) ++kinds[{each.from.size(), each.par, each.difficulty}];
  EXPECT_EQ(kinds.size(), 12U);
  for (const auto& [kind, count] : kinds) {
    EXPECT_NE(std::get<Difficulty>(kind), Difficulty::medium);
    EXPECT_EQ(count, 2);
  }
}

TEST(Generate, SizeThatHasNoPuzzleLeavesItsShareToTheOthers) {
  const Dictionary words = Dictionary::from_words({"hit", "hot", "dot", "dog", "cold", "cord"});
  const PuzzleSet set =
      make_puzzles(words, {.letters = Range(1, 255), .steps = Range(1, 1000), .number = 9});
  EXPECT_EQ(set.puzzles.size(), 7U);
  EXPECT_TRUE(set.complete);
  EXPECT_EQ(set.notes.at(0).code, "too-few");
}

TEST(Generate, NoWordComesTwiceOnASheetOfAnyList) {
  const Dictionary english = Dictionary::read({Source::english()}, {.letters = 4});
  for (const Dictionary& list : {english, Dictionary::from_words(words_of(english))}) {
    std::set<std::string> seen;
    for (const Puzzle& puzzle : make_puzzles(list, {.number = 24}).puzzles) {
      for (const std::string& word : puzzle.solution) EXPECT_TRUE(seen.insert(word).second) << word;
    }
    EXPECT_EQ(seen.size(), 24U * 6);
  }
}

TEST(Generate, FieldsAreCheckedByTheTableOfOptions) {
  const auto error = [](const PuzzleRequest& request) {
    return error_of([&] { make_puzzles(Dictionary::from_words({"hit", "hot"}), request); });
  };
  EXPECT_THAT(error({.steps = Range(5, 3)}), HasSubstr("smaller number first"));
  EXPECT_THAT(error({.letters = 0}), HasSubstr("--letters needs a whole number from 1"));
  EXPECT_THAT(error({.from = "hit", .to = "hot", .unique = true}), HasSubstr("--unique"));
  EXPECT_THAT(error({.days = 3}), HasSubstr("--days goes with --date"));
  EXPECT_THAT(error({.date = "2027-02-29"}), HasSubstr("not a date"));
}

TEST(Rating, AddsThePointsThatTheManualLists) {
  const auto score = [](const Words& words) {
    return puzzle_between(Dictionary::from_words(words), words.front(), words.back()).score;
  };
  EXPECT_EQ(score({"bb", "bc", "cc"}), 2 * 10 + 20);
  EXPECT_EQ(score({"bb", "bc", "cb", "cc"}), 2 * 10 + 20 / 2);
  EXPECT_EQ(score({"bb", "bd", "cd", "cc"}), 3 * 10 + 10 + 20);
  EXPECT_EQ(score({"bb", "ba", "ca"}), 2 * 10 + 40 + 20);
  const Dictionary capitals =
      Dictionary::from_words({"BB", "BA", "CA"}, {.folding = {.keep_case = true}});
  EXPECT_EQ(puzzle_between(capitals, "BB", "CA").score, score({"bb", "ba", "ca"}));
  const PuzzleRequest anagram{.from = "plane", .to = "panel", .moves = {.anagram = true}};
  EXPECT_EQ(make_puzzles(capitals, anagram).puzzles.at(0).score, 10 + 40 + 20);
  // `curse` and `curve` are common words, and `curvy` is not.
  const Puzzle english = puzzle_between(Dictionary::english(), "nurse", "curvy");
  const Puzzle further = puzzle_between(Dictionary::english(), "nurse", "curry");
  EXPECT_EQ(english.score, 3 * 10 + 2 * 3 + 20);
  EXPECT_EQ(further.score, 4 * 10 + 10 + 2 * 3 + 50 + 20);
}

TEST(Rating, IsFineEnoughToOrderThreeHundredLevels) {
  std::set<int> scores;
  const Dictionary english = Dictionary::english(Vocabulary::large);
  for (const Puzzle& puzzle : make_puzzles(english, {.number = 300}).puzzles)
    scores.insert(puzzle.score);
  EXPECT_GT(scores.size(), 90U);
}

TEST(Generate, ObscenitiesStayOutOfAnyListUnlessAskedFor) {
  const Dictionary dictionary = Dictionary::from_words({"skit", "SHIT", "ship"});
  EXPECT_TRUE(make_puzzles(dictionary, {.steps = 2}).puzzles.empty());
  EXPECT_TRUE(make_puzzles(dictionary, {.steps = 1}).puzzles.empty());
  EXPECT_EQ(make_puzzles(dictionary, {.steps = 2, .allow_offensive = true}).puzzles.size(), 1U);
}

TEST(Generate, SameSeedGivesTheSamePuzzlesEverywhere) {
  const Words words = all_words({"a", "b", "c"}, 3);
  const PuzzleRequest options{.letters = 3, .steps = 3, .number = 3, .seed = 20280229};
  const PuzzleSet set =
      make_puzzles(Dictionary::from_words({words.rbegin(), words.rend()}), options);
  expect_fair(set, Reference(words), {words.begin(), words.end()}, options);
  Words ends;
  for (const Puzzle& puzzle : set.puzzles) ends.push_back(puzzle.from + " " + puzzle.to);
  EXPECT_EQ(ends, (Words{"bcb aac", "cab bbc", "bcc abb"}));
  EXPECT_EQ(Random(0)(), 0xE220A8397B1DCDAFU);  // SplitMix64's published first output.
}

Dictionary ladder_list(Words more = {}) {
  more.insert(more.end(), {"hit", "hot", "dot", "dog", "cog", "lot", "log"});
  return Dictionary::from_words(more);
}

TEST(Check, AcceptsLaddersAsPeoplePasteThem) {
  for (const char* text :
       {"HIT -> HOT -> DOT", "hit→hot→dot", "Hit, hot, dot.", "1. hit\r\n2. hot\r\n3. dot\r\n",
        R"(["hit", "hot", "dot"])", "hit-hot-dot", "hit - hot - dot", "hit => hot > dot"}) {
    const Verdict verdict = check_ladder(ladder_list(), split_ladder(text));
    EXPECT_EQ(verdict.ladder, (Ladder{"hit", "hot", "dot"})) << text;
    EXPECT_EQ(verdict.par, 2);
  }
}

TEST(Check, NumbersThatAreWordsAreNotTakenForNumbering) {
  for (const char* text :
       {"11, 13, 17.", "11. 13. 17.", "11.\n13.\n17.\n", "11: 13\n17", "(11) (13) (17)",
        "11 13. 17", "1. 11 2. 13 3. 17.", "1) 11\n2) 13\n3) 17\n", "0. 11\n1. 13\n2. 17",
        "1. 11.\n2. 13.\n3. 17.", "1. 11 -> 13 -> 17.", "- 11\n- 13\n- 17.", "11-13-17."}) {
    EXPECT_EQ(split_ladder(text), (Ladder{"11", "13", "17"})) << text;
  }
  EXPECT_EQ(split_ladder("1. 2. 3."), (Ladder{"1", "2", "3"}));
  EXPECT_EQ(split_ladder("1a, 1b, 17."), (Ladder{"1a", "1b", "17"}));
  EXPECT_EQ(split_ladder("aa, 1a, 11. 1b"), (Ladder{"aa", "1a", "11", "1b"}));
  EXPECT_EQ(split_ladder("a, b, 7."), (Ladder{"a", "b", "7"}));
  for (const char* text : {"7. hit 8. hot", "1.hit\n2.hot\n3.", "hit 1. hot", "1. hit\n1. hot",
                           "100: hit\n(101) hot"}) {
    EXPECT_EQ(split_ladder(text), (Ladder{"hit", "hot"})) << text;
  }
}

TEST(Check, NamesTheFirstBadStep) {
  const auto fault = [](const char* text) {
    const Verdict verdict = check_ladder(ladder_list(), split_ladder(text));
    return std::to_string(verdict.bad_step) + " " + verdict.reason;
  };
  EXPECT_EQ(fault("hit dot xxx"), "1 \"hit\" to \"dot\" changes 2 letters, not one.");
  EXPECT_EQ(fault("hit hot pot dot"), "2 \"pot\" is not in the word list.");
  EXPECT_EQ(fault("hit hot dot hot"), "3 \"hot\" is already in the ladder.");
  EXPECT_EQ(fault("hit hits"), "1 \"hits\" has 4 letters, but \"hit\" has 3.");
}

TEST(Game, PlaysUndoesHintsAndScores) {
  const Dictionary dictionary = ladder_list({"hut"});
  Game game(dictionary, puzzle_between(dictionary, "hit", "cog"));
  EXPECT_FALSE(game.undo());
  EXPECT_THAT(*game.play("hat"), HasSubstr("not in the word list"));
  for (const char* word : {"hot", "HUT"}) EXPECT_FALSE(game.play(word));
  EXPECT_FALSE(game.hint());  // Both of its neighbours are used.
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.hint()->word, "dot");
  EXPECT_EQ(game.hint()->steps_left, 2);
  for (const char* word : {"dot", "lot", "log", "cog"}) EXPECT_FALSE(game.play(word));
  EXPECT_EQ(game.result(), "Solved in 5 steps: 1 over par, with 1 hint.");
  EXPECT_TRUE(game.play("dog"));
}

TEST(Puzzles, SearchStopsAtItsEffortAndSaysSo) {
  const Dictionary dictionary = Dictionary::english(Vocabulary::everyday);
  const PuzzleRequest hopeless{.steps = 60, .moves = {.add = true}, .effort = 100'000};
  EXPECT_THAT(error_of([&] { make_puzzles(dictionary, hopeless); }),
              ::testing::HasSubstr("cut short"));

  PuzzleRequest rare{.steps = 11, .number = 10'000, .effort = 5000};
  const PuzzleSet some = make_puzzles(dictionary, rare);
  EXPECT_FALSE(some.complete);
  rare.number = some.puzzles.size();
  rare.effort = 0;
  EXPECT_EQ(to_json(make_puzzles(dictionary, rare)), to_json(some));
}

TEST(Puzzles, DifficultyIsRuledOutJustWhereNoPuzzleHasIt) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Words words = all_words(split_letters("abcd"), 3 + seed % 2);
    std::erase_if(words, [&](auto&) { return random.below(4) != 0; });
    for (std::size_t i = 1; i < words.size(); ++i) std::swap(words[i], words[random.below(i)]);
    const Dictionary dictionary = Dictionary::from_words(words, {.file = {.ranked = seed % 4 < 2}});
    PuzzleRequest options{3 + static_cast<int>(seed % 2), 1 + static_cast<int>(seed % 5), 10'000};
    options.moves = seed % 3 == 0 ? Moves{.change = seed % 6 == 0, .anagram = true} : Moves();
    std::set<Difficulty> found;
    for (const Puzzle& puzzle : make_puzzles(dictionary, options).puzzles)
      found.insert(puzzle.difficulty);
    options.number = 1;
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      options.difficulty = difficulty;
      ASSERT_EQ(make_puzzles(dictionary, options).puzzles.size(), found.count(difficulty));
    }
  }
  const PuzzleRequest hard{.letters = 5, .steps = 2, .difficulty = Difficulty::hard, .effort = 1};
  EXPECT_TRUE(make_puzzles(Dictionary::from_words(all_words({"a", "b", "c"}, 5)), hard).complete);
}

}  // namespace
}  // namespace wordladder::testing
