#include <gmock/gmock.h>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using ::testing::ElementsAreArray;

Words short_words(const Words& alphabet, std::size_t longest) {
  Words words;
  for (std::size_t letters = 1; letters <= longest; ++letters) {
    for (const std::string& word : all_words(alphabet, letters)) words.push_back(word);
  }
  return words;
}

// Double letters make two places give one word, and a swap is also an anagram.
TEST(Moves, EveryMixGivesEachNeighbourOnce) {
  ASSERT_EQ(moves_numbered(kMoveSets), Moves::all());
  Words words = short_words({"a", "b", "c"}, 4);
  Random random(1);
  std::erase_if(words, [&](const std::string&) { return random.below(5) == 0; });
  const Words asked = short_words({"a", "b", "é"}, 4);  // The list lacks one of these letters.
  for (std::size_t number = 1; number <= kMoveSets; ++number) {
    const Moves moves = moves_numbered(number);
    SCOPED_TRACE(moves.to_string());
    const Reference reference(words, moves);
    Solver solver(Dictionary::from_words(words));
    for (const bool stored : {false, true}) {
      if (stored && moves.two_way()) graph_stats(solver.dictionary(), {0, moves});
      for (const std::string& word : asked) {
        ASSERT_THAT(solver.neighbors(word, moves), ElementsAreArray(reference.neighbors(word)))
            << word;
      }
    }
  }
}

TEST(Moves, EveryMixIsRecognisedBetweenUnlistedWords) {
  const Words words = short_words({"a", "b", "é"}, 3);
  Solver solver(Dictionary::from_words({}));
  for (std::size_t number = 1; number <= kMoveSets; ++number) {
    const Moves moves = moves_numbered(number);
    const Reference reference({}, moves);
    ASSERT_EQ(Moves::parse(moves.to_string()), moves);
    for (const std::string& from : words) {
      for (const std::string& to : words) {
        ASSERT_EQ(solver.length(from, to, {moves}) == 2, reference.is_move(from, to))
            << from << " " << to << " " << moves.to_string();
      }
    }
  }
}

TEST(Moves, InstructionsNameEachMoveThatAddsSomething) {
  EXPECT_EQ(instructions_for(Moves::parse("change,swap")),
            "At each step, change one letter, or swap two letters that stand side by side.");
  EXPECT_EQ(instructions_for(Moves::all()),
            "At each step, change or add or remove one letter, or rearrange the letters.");
}

}  // namespace
}  // namespace wordladder::testing
