// What the library decides for every front end, and how it tells them of it.
#include <gmock/gmock.h>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(WordLists, PuzzlesGetTheLargeVocabularyUnlessOneWasChosen) {
  const WordLists english({Source::english()}, {.letters = 3});
  const auto size = [&](Vocabulary vocabulary) { return english.with(vocabulary).read().size(); };
  ASSERT_LT(size(Vocabulary::standard), size(Vocabulary::large));
  EXPECT_EQ(english.read().size(), size(Vocabulary::standard));
  EXPECT_EQ(english.for_puzzles().size(), size(Vocabulary::large));
  EXPECT_EQ(english.with(Vocabulary::standard).for_puzzles().size(), size(Vocabulary::standard));
  EXPECT_THAT(english.larger_vocabularies(), ElementsAre(Vocabulary::large));
  const WordLists own({Source::words({"a", "b", "c"})}, {.file = {.ranked = true}});
  EXPECT_EQ(own.for_puzzles().size(), 3U);
  EXPECT_THAT(own.larger_vocabularies(), IsEmpty());
}

TEST(WordLists, ReadOneLengthWhereThatWillDoAndNothingTwice) {
  const WordLists lists({Source::words({"at", "cat", "cot"})});
  EXPECT_EQ(lists.around({"cat", "dog"}).size(), 2U);
  EXPECT_EQ(lists.around({"cat", "do", "dog"}).size(), 3U);
  EXPECT_EQ(lists.around({"cat"}, {.add = true}).size(), 3U);
  EXPECT_EQ(&lists.read().reports(), &lists.with(Vocabulary::everyday).for_puzzles().reports());
  EXPECT_THAT(error_of([&] { (void)lists.read(256); }), ::testing::HasSubstr("at most 255"));
}

TEST(Advice, GivesTheReasonTheSlipsAndTheSmallestVocabularyThatWorks) {
  const WordLists lists({Source::words({"cat", "dog", "cot", "cog", "dogs", "zzz"})},
                        {.file = {.ranked = true}, .vocabulary = Vocabulary::everyday});
  const Advice advice = advise(lists, "cta", "dog");
  EXPECT_EQ(advice.reason, "\"cta\" leads to no word.");
  ASSERT_EQ(advice.slips.size(), 1U);
  EXPECT_THAT(advice.slips[0].meant, ElementsAre("cat"));
  const Remedy remedy = advise(lists, "cat", "dog").remedies.at(0);
  EXPECT_EQ(std::tie(remedy.option, remedy.value, remedy.length),
            std::tuple("vocabulary", "standard", 4));
  EXPECT_EQ(vocabulary_that_accepts(lists, {"cat", "cot", "cog"}), Vocabulary::standard);
  EXPECT_EQ(vocabulary_that_accepts(lists, {"cat", "cut", "cot"}), std::nullopt);
}

TEST(Messages, CarryACodeAPlaceAndTheOptionsThatWouldHelp) {
  const auto bracketed = [](const Setting& setting) {
    return "[" + setting.option + "|" + setting.value + "]";
  };
  try {
    Dictionary::read({Source::bytes("--header", "name,latin\ncat,felis\n")});
    ADD_FAILURE() << "the columns are ambiguous";
  } catch (const Error& error) {
    const Message message = error.message();
    EXPECT_EQ(std::tie(message.code, message.file, message.line),
              std::tuple("ambiguous-column", "--header", 0U));
    EXPECT_EQ(message.text(), error.what());
    EXPECT_EQ(message.text(bracketed),
              "--header has two columns that could hold the words: \"name\" and \"latin\".\n"
              "Choose one with [column|name], or take them all with [column|all].");
  }
  const Dictionary guessed = Dictionary::read({Source::bytes("a.csv", "name\ncold\ncord\n")});
  const Message note = guessed.reports().at(0).messages.at(0);
  EXPECT_EQ(std::tie(note.code, note.file, note.line), std::tuple("guessed-header", "a.csv", 1U));
  EXPECT_THAT(note.text(), ::testing::EndsWith("use --no-header."));
  EXPECT_EQ(Error("plain").message().text(bracketed), "plain");
}

TEST(Dictionary, IsCopiedByItsWordsAndRarities) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    WordMaker maker(seed, true);
    const Dictionary original =
        Dictionary::from_words(maker.list(60), {.file = {.ranked = seed % 2 == 0}});
    const Words words = words_of(original);
    std::vector<std::uint32_t> rarities;
    for (const std::string& word : words) {
      if (const auto rarity = original.rarity_of(word)) rarities.push_back(*rarity);
    }
    const Dictionary copy = Dictionary::from_rarities(words, rarities);
    ASSERT_EQ(words_of(copy), words);
    for (const std::string& word : words) ASSERT_EQ(copy.rarity_of(word), original.rarity_of(word));
  }
  EXPECT_THROW(Dictionary::from_rarities({"a", "b"}, {1}), Error);
}

TEST(Threads, SolversComeAndGoOnOneDictionary) {
  const Dictionary dictionary = Dictionary::english(Vocabulary::everyday);
  Pairs pairs;
  for (int i = 0; i < 100; ++i) pairs.add(i % 2 == 0 ? "cold" : "cat", i % 2 == 0 ? "warm" : "dog");
  const std::vector<int> lengths =
      ladder_lengths(dictionary, pairs, {.avoid = {"zoo"}}, {.threads = 4});
  for (std::size_t i = 0; i < lengths.size(); ++i) ASSERT_EQ(lengths[i], i % 2 == 0 ? 5 : 4);
}

TEST(Solver, StaysUsableAfterItIsCancelled) {
  Words words = all_words({"0", "1"}, 15);
  bool cancel = true;
  Solver solver(Dictionary::from_words(words), {1, [&](const Progress&) { return !cancel; }});
  EXPECT_THROW(solver.shortest(words.front(), words.back()), Cancelled);
  cancel = false;
  EXPECT_EQ(solver.shortest(words.front(), words[63]).count(), 720U);
}

}  // namespace
}  // namespace wordladder::testing
