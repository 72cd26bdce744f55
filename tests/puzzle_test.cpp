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
                 const std::set<std::string>& everyday, const PuzzleOptions& options) {
  std::set<Ends> seen;
  for (const Puzzle& puzzle : set.puzzles) {
    SCOPED_TRACE(puzzle.from + " to " + puzzle.to);
    const std::vector<Ladder> shortest = reference.shortest(puzzle.from, puzzle.to);
    ASSERT_THAT(shortest, ::testing::Contains(puzzle.solution));
    EXPECT_EQ(puzzle.par, options.steps);
    EXPECT_EQ(static_cast<int>(puzzle.solution.size()), options.steps + 1);
    EXPECT_EQ(puzzle.solutions, shortest.size());
    EXPECT_TRUE(!options.unique || shortest.size() == 1);
    EXPECT_EQ(puzzle.difficulty, options.difficulty.value_or(puzzle.difficulty));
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
    const Words words = maker.list(reading.ranked ? 90 : 30);
    const Dictionary dictionary = Dictionary::from_words(words, reading);
    const PuzzleOptions options{.letters = split_letters(maker.word()).size(),
                                .steps = 1 + static_cast<int>(maker.below(3)),
                                .number = 100'000,
                                .unique = maker.below(3) == 0,
                                .seed = seed,
                                .moves = seed % 3 == 0 ? maker.moves() : Moves()};
    const Reference reference(words, options.moves);
    const std::set<std::string> everyday = everyday_words(dictionary);
    std::set<Ends> fair;
    for (const std::string& from : everyday) {
      if (split_letters(from).size() != options.letters) continue;
      for (const auto& [to, steps] : reference.distances(from)) {
        if (steps != options.steps || !everyday.contains(to)) continue;
        const auto plain = reference.shortest(from, to, &everyday);
        if (plain.empty() || static_cast<int>(plain[0].size()) != steps + 1) continue;
        if (!options.unique || reference.shortest(from, to).size() == 1)
          fair.insert(std::minmax(from, to));
      }
    }
    const PuzzleSet set = generate_puzzles(dictionary, options);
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
    const PuzzleOptions options{.letters = 3, .steps = 4, .number = 6, .difficulty = difficulty};
    const PuzzleSet set = generate_puzzles(dictionary, options);
    EXPECT_EQ(set.puzzles.size(), 6U);
    expect_fair(set, reference, everyday_words(dictionary), options);
  }
}

TEST(Generate, ScoreCountsDetoursAndLoneSolutions) {
  const auto score = [](const Words& words) {
    return make_puzzle(Dictionary::from_words(words), words.front(), words.back())->score;
  };
  EXPECT_EQ(score({"aa", "ab", "ba", "bb"}), 0);
  EXPECT_EQ(score({"aa", "ab", "bb"}), 1);
  EXPECT_EQ(score({"aa", "ac", "bc", "bb"}), 1);
  EXPECT_EQ(score({"aax", "acx", "bcx", "bbx"}), 3);
}

TEST(Generate, ObscenitiesStayOutOfAnyListUnlessAskedFor) {
  const Dictionary dictionary = Dictionary::from_words({"skit", "SHIT", "ship"});
  EXPECT_TRUE(generate_puzzles(dictionary, {.steps = 2}).puzzles.empty());
  EXPECT_TRUE(generate_puzzles(dictionary, {.steps = 1}).puzzles.empty());
  EXPECT_EQ(generate_puzzles(dictionary, {.steps = 2, .allow_offensive = true}).puzzles.size(), 1U);
}

TEST(Generate, SameSeedGivesTheSamePuzzlesEverywhere) {
  const Words words = all_words({"a", "b", "c"}, 3);
  const PuzzleOptions options{
      .letters = 3, .steps = 3, .number = 3, .seed = seed_of_date("2028-02-29")};
  const PuzzleSet set =
      generate_puzzles(Dictionary::from_words({words.rbegin(), words.rend()}), options);
  expect_fair(set, Reference(words), {words.begin(), words.end()}, options);
  Words ends;
  for (const Puzzle& puzzle : set.puzzles) ends.push_back(puzzle.from + " " + puzzle.to);
  EXPECT_EQ(ends, (Words{"cbc aca", "bbb aaa", "aac cca"}));
  EXPECT_EQ(Random(0)(), 0xE220A8397B1DCDAFU);  // SplitMix64's published first output.
  EXPECT_THAT(error_of([] { seed_of_date("2027-02-29"); }), HasSubstr("not a date"));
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
  Game game(dictionary, *make_puzzle(dictionary, "hit", "cog"));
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
  const PuzzleOptions hopeless{.steps = 60, .moves = {.add = true}, .effort = 100'000};
  EXPECT_THAT(error_of([&] { generate_puzzles(dictionary, hopeless); }),
              ::testing::HasSubstr("cut short"));

  PuzzleOptions rare{.steps = 11, .number = 10'000, .effort = 5000};
  const PuzzleSet some = generate_puzzles(dictionary, rare);
  EXPECT_FALSE(some.complete);
  rare.number = some.puzzles.size();
  rare.effort = 0;
  EXPECT_EQ(to_json(generate_puzzles(dictionary, rare)), to_json(some));
}

TEST(Puzzles, DifficultyIsRuledOutJustWhereNoPuzzleHasIt) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Words words = all_words(split_letters("abcd"), 3 + seed % 2);
    std::erase_if(words, [&](auto&) { return random.below(4) != 0; });
    for (std::size_t i = 1; i < words.size(); ++i) std::swap(words[i], words[random.below(i)]);
    const Dictionary dictionary = Dictionary::from_words(words, {.file = {.ranked = seed % 4 < 2}});
    PuzzleOptions options{3 + seed % 2, 1 + static_cast<int>(seed % 5), 10'000};
    options.moves = seed % 3 == 0 ? Moves{.change = seed % 6 == 0, .anagram = true} : Moves();
    std::set<Difficulty> found;
    for (const Puzzle& puzzle : generate_puzzles(dictionary, options).puzzles)
      found.insert(puzzle.difficulty);
    options.number = 1;
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      options.difficulty = difficulty;
      ASSERT_EQ(generate_puzzles(dictionary, options).puzzles.size(), found.count(difficulty));
    }
  }
  const PuzzleOptions hard{.letters = 5, .steps = 3, .difficulty = Difficulty::hard, .effort = 1};
  EXPECT_TRUE(
      generate_puzzles(Dictionary::from_words(all_words({"a", "b", "c"}, 5)), hard).complete);
}

}  // namespace
}  // namespace wordladder::testing
