#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

bool obeys(const Ladder& ladder, const Rules& rules) {
  auto place = ladder.begin();
  for (const std::string& word : rules.via) {
    if (ladder.size() < 3) return false;
    place = std::find(place + 1, ladder.end() - 1, word);
    if (place == ladder.end() - 1) return false;
  }
  for (const std::string& word : rules.avoid) {
    if (std::count(ladder.begin(), ladder.end(), word) > 0) return false;
  }
  if (rules.steps && static_cast<int>(ladder.size()) != *rules.steps + 1) return false;
  for (std::size_t rung = 0; rung < rules.pattern.size(); ++rung) {
    const Words wanted = split_letters(rules.pattern[rung]);
    const Words letters = split_letters(ladder[rung + 1]);
    const auto fits = [](const std::string& a, const std::string& b) { return a == "?" || a == b; };
    if (wanted != Words{"?"} &&
        !std::equal(wanted.begin(), wanted.end(), letters.begin(), letters.end(), fits)) {
      return false;
    }
  }
  return true;
}

template <class Cost>
void keep_cheapest(std::vector<Ladder>& ladders, Cost cost) {
  if (ladders.empty()) return;
  const auto least = cost(*std::min_element(ladders.begin(), ladders.end(),
                                            [&](auto& a, auto& b) { return cost(a) < cost(b); }));
  std::erase_if(ladders, [&](const Ladder& ladder) { return cost(ladder) != least; });
}

Rules random_rules(WordMaker& maker, const Words& words, Moves moves) {
  Rules rules;
  rules.moves = moves;
  for (std::size_t i = maker.below(3); i > 0; --i)
    rules.via.push_back(words[maker.below(words.size())]);
  if (maker.below(3) == 0) rules.avoid.push_back(maker.word());
  if (maker.below(3) == 0) rules.steps = static_cast<int>(maker.below(7));
  if (rules.steps > 1 && maker.below(2) == 0) {
    rules.pattern.assign(static_cast<std::size_t>(*rules.steps - 1), "?");
    const Words letters = split_letters(words[maker.below(words.size())]);
    rules.pattern[maker.below(rules.pattern.size())] =
        std::accumulate(letters.begin(), letters.end() - 1, std::string()) + "?";
  }
  rules.easiest = maker.below(3) == 0;
  return rules;
}

TEST(Rules, AgreeWithTryingEveryLadder) {
  std::size_t with_ladders = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    Words words;
    for (int i = 0; i < 7; ++i) words.push_back(maker.word());
    // Among short words over three letters, even a tiny list is well connected.
    const Words small = all_words({"a", "b", "c"}, 2 + seed % 2);
    for (std::size_t i = 0; seed % 4 != 0 && i < (seed % 2 == 0 ? 7 : 13); ++i) {
      words.resize(std::max(i + 1, words.size()));
      words[i] = small[maker.below(small.size())];
    }
    const Moves moves = seed % 4 == 0 ? maker.moves() : Moves();
    const Reference reference(words, moves);
    ReadOptions ranked;
    ranked.ranked = true;
    Solver solver(Dictionary::from_words(words, ranked));
    const std::string from = words[maker.below(words.size())];
    const std::string to = seed % 8 == 0 ? maker.word() : words[maker.below(words.size())];
    const std::vector<Ladder> every = reference.every(from, to);

    for (int trial = 0; trial < 8; ++trial) {
      const Rules rules = random_rules(maker, words, moves);
      const auto rarest = [&](const Ladder& ladder, bool counting_via) {
        std::ptrdiff_t worst = -1;
        for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
          if (!counting_via && std::count(rules.via.begin(), rules.via.end(), ladder[i]) > 0)
            continue;
          worst = std::max(worst, std::find(words.begin(), words.end(), ladder[i]) - words.begin());
        }
        return worst;
      };
      std::vector<Ladder> expected;
      std::copy_if(every.begin(), every.end(), std::back_inserter(expected),
                   [&](const Ladder& ladder) { return obeys(ladder, rules); });
      if (rules.easiest)
        keep_cheapest(expected, [&](auto& ladder) { return rarest(ladder, false); });
      keep_cheapest(expected, [](auto& ladder) { return ladder.size(); });

      const Ladders ladders = solver.solve(from, to, rules);
      ASSERT_TRUE(ladders.complete());
      ASSERT_EQ(listed(ladders), expected) << "trial " << trial;
      ASSERT_EQ(ladders.count(), expected.size());
      ASSERT_EQ(solver.length(from, to, rules), ladders.length());
      std::vector<Ladder> streamed;
      solver.for_each(from, to, rules,
                      [&](const Ladder& ladder) { return streamed.push_back(ladder), true; });
      ASSERT_EQ(streamed, expected);
      if (expected.empty()) {
        ASSERT_FALSE(explain_no_ladder(solver.dictionary(), from, to, rules).empty());
        continue;
      }
      ++with_ladders;
      ASSERT_EQ(ladders[expected.size() - 1], expected.back());
      keep_cheapest(expected, [&](auto& ladder) { return rarest(ladder, true); });
      ASSERT_THAT(expected, ::testing::Contains(ladders.most_familiar()));
    }
  }
  EXPECT_GT(with_ladders, 400U);
}

TEST(Rules, MostFamiliarBreaksTiesBySumThenOrder) {
  const auto favourite = [](const char* table) {
    ReadOptions options;
    options.frequency = "2";
    Solver solver(Dictionary::read({Source::bytes("list", table)}, options));
    return solver.shortest("hit", "cog").most_familiar()[2];
  };
  EXPECT_EQ(favourite("hot 9\ndot 9\ndog 1\nlot 2\nlog 2\n"), "lot");
  EXPECT_EQ(favourite("hot 1\ndot 5\ndog 5\nlot 5\nlog 6\n"), "lot");
  EXPECT_EQ(favourite("hot 1\nlot 5\nlog 5\ndot 5\ndog 5\n"), "dot");
}

TEST(Rules, RequiredEndsMustBeListed) {
  Solver solver(Dictionary::from_words({"hot", "dot"}));
  EXPECT_EQ(solver.length("hit", "dot", {.require_listed = RequireListed::to}), 3);
  EXPECT_EQ(solver.length("hit", "dot", {.require_listed = RequireListed::both}), 0);
  EXPECT_EQ(solver.length("dot", "hit", {.require_listed = RequireListed::to}), 0);
}

TEST(Rules, SearchThatIsCutShortSaysSo) {
  Solver solver(Dictionary::english());
  const Ladders some = solver.solve("cold", "warm", {.steps = 12, .effort = 500'000});
  EXPECT_FALSE(some.complete());
  EXPECT_EQ(some.length(), 13);
  const Rules hopeless{.steps = 12, .effort = 10};
  EXPECT_FALSE(solver.solve("cold", "warm", hopeless).complete());
  EXPECT_THAT(error_of([&] { solver.length("cold", "warm", hopeless); }),
              ::testing::HasSubstr("cut short"));
}

TEST(Rules, GreatestEffortIsAsGoodAsNoLimit) {
  Solver solver(Dictionary::english());
  const Ladders ladders = solver.solve("cold", "warm", {.steps = 6, .effort = UINT64_MAX});
  EXPECT_TRUE(ladders.complete());
  EXPECT_EQ(ladders.count(), solver.solve("cold", "warm", {.steps = 6, .effort = 0}).count());
}

TEST(Rules, EffortGoesAsFarWhateverOtherLengthsAreLoaded) {
  const auto count = [](std::size_t letters) {
    Solver solver(Dictionary::read({Source::english()}, {.letters = letters}));
    return solver.solve("cold", "warm", {.steps = 12, .effort = 300'000}).count();
  };
  EXPECT_GT(count(4), 0U);
  EXPECT_EQ(count(0), count(4));
}

TEST(Rules, ViaWordInABlindAlleyIsProvedImpossible) {
  Words words = all_words({"a", "b", "c", "d"}, 5);
  words.insert(words.end(), {"aaaax", "aaayx"});
  const Ladders ladders =
      Solver(Dictionary::from_words(words)).solve("bbbbb", "ccccc", {.via = {"aaayx"}});
  EXPECT_TRUE(ladders.empty());
  EXPECT_TRUE(ladders.complete());
}

TEST(Advice, NamesTheSmallerIslandAndOnlyRemediesThatWork) {
  const Dictionary dictionary =
      Dictionary::from_words({"cat", "cot", "cut", "dig", "dog", "dot1", "tac", "tic", "ti", "di"});
  EXPECT_EQ(explain_no_ladder(dictionary, "cat", "dog"),
            "\"dog\" lies on an island of 2 words, and \"cat\" does not.");
  EXPECT_EQ(explain_no_ladder(dictionary, "cat", "xyz"), "\"xyz\" has no neighbours.");
  const std::vector<Remedy> remedies = find_remedies(dictionary, "cat", "dog", {});
  ASSERT_EQ(remedies.size(), 1U);
  EXPECT_EQ(remedies[0].value, "change,add,remove,anagram");
  EXPECT_EQ(remedies[0].length, 7);
  EXPECT_TRUE(find_remedies(dictionary, "cat", "xyz", {}).empty());
  EXPECT_THAT(near_spellings(dictionary, "dgo"), ::testing::ElementsAre("dog"));
}

}  // namespace
}  // namespace wordladder::testing
