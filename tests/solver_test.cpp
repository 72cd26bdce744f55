#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <random>
#include <thread>

#include "dictionary/dictionary.hpp"
#include "graph/neighbors.hpp"
#include "reference.hpp"

namespace wordladder::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Words founding_list() { return {"hot", "dot", "dog", "lot", "log"}; }

TEST(Solver, FoundingExampleHasTwoLaddersOfFive) {
  EXPECT_EQ(ladder_length("hit", "cog", {"hot", "dot", "dog", "lot", "log"}), 5);
  EXPECT_THAT(listed(find_ladders("hit", "cog", founding_list())),
              ElementsAre(Ladder{"hit", "hot", "dot", "dog", "cog"},
                          Ladder{"hit", "hot", "lot", "log", "cog"}));
}

TEST(Solver, UnreachableEndGivesZero) {
  EXPECT_EQ(ladder_length("hit", "xyz", founding_list()), 0);
  EXPECT_EQ(ladder_length("hit", "hots", founding_list()), 0);
  EXPECT_EQ(ladder_length("hit", "cog", {}), 0);
}

TEST(Solver, WordToItselfIsOneLadderOfOneWord) {
  EXPECT_EQ(ladder_length("hit", "HIT", founding_list()), 1);
  EXPECT_THAT(listed(find_ladders("hit", "hit", founding_list())), ElementsAre(Ladder{"hit"}));
}

TEST(Solver, LastLetterOfTheAlphabetIsTried) { EXPECT_EQ(ladder_length("bat", "zit", {"zat"}), 3); }

TEST(Solver, MeetingInMidLevelLosesNoLadder) {
  EXPECT_THAT(
      listed(find_ladders("red", "tax", {"ted", "tex", "red", "tax", "tad", "den", "rex", "pee"})),
      ElementsAre(Ladder{"red", "rex", "tex", "tax"}, Ladder{"red", "ted", "tad", "tax"},
                  Ladder{"red", "ted", "tex", "tax"}));
}

TEST(Solver, RepeatedWordsAndListedEndsAddNoLadder) {
  EXPECT_THAT(listed(find_ladders("hit", "dot", {"hot", "HOT", "hit", "hot", "dot", "hit"})),
              ElementsAre(Ladder{"hit", "hot", "dot"}));
  EXPECT_THAT(listed(find_ladders("a", "c", {"a", "b", "c"})), ElementsAre(Ladder{"a", "c"}));
}

TEST(Solver, LettersUnknownToTheListStayDistinct) {
  EXPECT_EQ(ladder_length("éé", "üü", {"aa"}), 0);
  EXPECT_EQ(ladder_length("éa", "üa", {"bb"}), 2);
}

// The 14! ways across the cube all end one word short of the target.
TEST(Solver, DeadEndsAreNotFollowed) {
  Words words;
  for (const std::string& bits : all_words({"0", "1"}, 14)) words.push_back(bits + "00");
  std::string path = std::string(14, '0') + "a0";
  words.push_back(path);
  path[15] = 'a';
  for (std::size_t i = 0; i < 14; ++i) {
    words.push_back(path);
    path[i] = 'a';
  }
  const Ladders ladders = find_ladders(std::string(16, '0'), path, words);
  EXPECT_EQ(listed(ladders).size(), 1U);
  EXPECT_EQ(ladders.graph_size(), 17U);
}

TEST(Solver, CountPassesSixtyFourBits) {
  // Seventy diamonds in a row, each of which doubles the count.
  Words words;
  std::string word(140, 'a');
  for (std::size_t i = 0; i < word.size(); i += 2) {
    for (const char* pair : {"ab", "ba", "bb"}) words.push_back(word.replace(i, 2, pair));
  }
  const Ladders ladders = find_ladders(std::string(140, 'a'), word, words);
  EXPECT_EQ(ladders.count().to_string(), "1180591620717411303424");
  EXPECT_FALSE(ladders.count().to_uint64());
  EXPECT_EQ(ladders[0], *ladders.begin());
  EXPECT_THAT(ladders[Count::parse("590295810358705651712")][1], ::testing::StartsWith("ba"));
  EXPECT_THAT(ladders[Count::parse("590295810358705651711")][1], ::testing::StartsWith("ab"));
  EXPECT_THROW((void)ladders[ladders.count()], std::out_of_range);
  Random random(1);
  int first_kind = 0;
  for (int draw = 0; draw < 200; ++draw) first_kind += ladders.sample(random)[1][0] == 'a' ? 1 : 0;
  EXPECT_NEAR(first_kind, 100, 30);
}

// A walk that picked each next word evenly would give `red rex tex tax` half the time.
TEST(Solver, SamplesAreUniformOverLadders) {
  const Ladders ladders = find_ladders("red", "tax", {"ted", "tex", "tad", "rex"});
  std::mt19937 engine(7);
  std::map<Ladder, int> draws;
  for (int i = 0; i < 6000; ++i) ++draws[ladders.sample(engine)];
  ASSERT_EQ(draws.size(), 3U);
  for (const auto& [ladder, count] : draws) EXPECT_NEAR(count, 2000, 150);
}

TEST(Solver, CliqueBetweenTwoWideLayersIsNotWrittenOut) {
  const Words letters = ideographs(6000);
  Words words;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    words.push_back(letters[i] + "m");
    words.push_back(letters[i] + (i % 2 == 0 ? "a" : "z"));
  }
  const Ladders ladders = find_ladders("aa", "zz", words);
  EXPECT_EQ(ladders.length(), 6);
  EXPECT_EQ(ladders.count(), 3000U * 3000U);
  EXPECT_EQ(ladders[3001][3], letters[3] + "m");
}

TEST(Solver, AlphabetMayPassSixteenBits) {
  Words words = all_words(ideographs(62'000), 1);
  for (const std::string& letter : ideographs(4000)) words.push_back(letter + "\u0301");
  words.insert(words.end(), {"hot", "dot", "dog"});
  Solver solver(Dictionary::from_words(words));
  EXPECT_EQ(solver.dictionary().size(), words.size());
  EXPECT_EQ(solver.length("hit", "cog"), 5);
}

TEST(Solver, AgreesWithTheReferenceOnRandomLists) {
  std::size_t with_ladders = 0;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    SCOPED_TRACE(seed);
    const bool classic = seed % 2 == 0;
    WordMaker maker(seed, !classic);
    Words words = maker.list(seed % 6 < 2 ? 300 : 50);
    for (const std::string& word : maker.padding()) words.push_back(word);
    Rules rules;
    if (!classic) rules.moves = maker.moves();
    const Reference reference(words, rules.moves);
    Solver solver(Dictionary::from_words(words));
    for (int query = 0; query < 8; ++query) {
      // From here on the searches follow a built graph rather than the indexes.
      if (query == 4 && rules.moves.two_way())
        graph_stats(solver.dictionary(), {0, rules.moves, {}});
      const std::string from = maker.word();
      const std::string to = maker.word();
      const std::vector<Ladder> expected = reference.shortest(from, to);
      const Ladders ladders = solver.solve(from, to, rules);
      ASSERT_EQ(listed(ladders), expected);
      ASSERT_EQ(ladders.count(), expected.size());
      ASSERT_EQ(solver.length(from, to, rules),
                expected.empty() ? 0 : static_cast<int>(expected[0].size()));
      ASSERT_THAT(solver.neighbors(from, rules.moves),
                  ::testing::ElementsAreArray(reference.neighbors(from)));
      if (expected.empty()) continue;
      ++with_ladders;
      const std::size_t index = maker.below(expected.size());
      ASSERT_EQ(ladders[index], expected[index]);
      ASSERT_EQ(ladders.most_familiar(), expected[0]);
      Random random(seed);
      ASSERT_THAT(expected, ::testing::Contains(ladders.sample(random)));

      std::set<std::pair<std::string, std::string>> moves;
      for (const Ladder& ladder : expected) {
        for (std::size_t i = 1; i < ladder.size(); ++i) moves.emplace(ladder[i - 1], ladder[i]);
      }
      const LayeredGraph graph = ladders.graph();
      ASSERT_EQ(graph.edges.size(), moves.size());
      for (const auto& [a, b] : graph.edges)
        ASSERT_TRUE(moves.contains({graph.nodes[a].word, graph.nodes[b].word}));
    }
  }
  EXPECT_GT(with_ladders, 800U);
}

// Crowded buckets are dealt again, down to single positions.
TEST(Solver, CrowdedBucketsFindTheSameNeighbours) {
  Words words;
  const Words letters = split_letters("abcdefghijklmnopqrst");
  Random random(3);
  for (const std::string& varying : all_words(letters, 3)) {
    if (random.below(3) == 0)
      words.push_back(std::string{varying[0], 'x', varying[1], 'x', varying[2]} + "suffix");
  }
  const Reference reference(words);
  Solver solver(Dictionary::from_words(words));
  for (std::size_t i = 0; i < words.size(); i += 97) {
    ASSERT_THAT(solver.neighbors(words[i]),
                ::testing::ElementsAreArray(reference.neighbors(words[i])));
  }
}

TEST(Solver, BadWordsAreNamed) {
  const auto error_for = [](std::string_view word) {
    return error_of([&] { ladder_length(word, "cog", founding_list()); });
  };
  EXPECT_THAT(error_for(" "), HasSubstr("empty"));
  EXPECT_THAT(error_for("h\xFFt"), HasSubstr("\"h\\xfft\" is not valid UTF-8"));
  EXPECT_THAT(error_for("h\x1Bt"), HasSubstr("control character"));
  EXPECT_THAT(error_for(std::string(256, 'a')), HasSubstr("255 letters"));
  EXPECT_EQ(error_for(std::string(255, 'a')), "");
}

TEST(Threads, ShareOneDictionaryAndOneAnswer) {
  const Dictionary dictionary = Dictionary::english();
  const Ladders shared = Solver(Dictionary::english()).shortest("black", "white");
  std::atomic<int> agreed = 0;
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      graph_stats(dictionary, {.letters = 3});
      const Ladders own = Solver(dictionary).shortest("black", "white");
      agreed += own.count() == shared.count() && own[0] == shared[0] ? 1 : 0;
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(agreed, 4);
}

// The dictionary stores its edges somewhere along the way.
TEST(Solver, KeptDictionaryAgreesWithTheReferenceQueryAfterQuery) {
  for (std::uint64_t seed = 0; seed < 2 * kMoveSets; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    const Words words = maker.list(70);
    const Rules rules{.moves = seed < kMoveSets ? moves_numbered(seed + 1) : Moves()};
    const Reference reference(words, rules.moves);
    const Dictionary dictionary = Dictionary::from_words(words);
    const auto any_word = [&] {
      return words.empty() || maker.below(4) == 0 ? maker.word() : words[maker.below(words.size())];
    };
    for (int query = 0; query < 30; ++query) {
      const std::string from = any_word();
      const std::string to = any_word();
      const std::vector<Ladder> ladders = reference.shortest(from, to);
      ASSERT_EQ(Solver(dictionary).length(from, to, rules),
                ladders.empty() ? 0 : std::ssize(ladders[0]));
      ASSERT_EQ(listed(Solver(dictionary).solve(from, to, rules)), ladders);
    }
  }
}

TEST(Solver, OnlyADictionaryThatIsAskedAgainAndAgainStoresItsEdges) {
  Solver solver(Dictionary::english());
  const auto has_stored_edges = [&] {
    return detail::Neighbors(detail::graph_of(solver.dictionary()), {}, 5).has_stored_edges();
  };
  EXPECT_EQ(solver.length("black", "white"), 8);
  EXPECT_FALSE(has_stored_edges());
  for (int query = 0; query < 100; ++query) EXPECT_EQ(solver.length("black", "white"), 8);
  EXPECT_TRUE(has_stored_edges());
}

// `ladder_length` neither sorts its words nor merges them.
TEST(Solver, LengthOfWordsAsGivenAgreesWithTheReference) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 4 == 0);
    const Words words = maker.list(seed % 10 == 0 ? 400 : 60);
    const Reference reference(words);
    for (int trial = 0; trial < 4; ++trial) {
      const std::string from =
          trial < 2 || words.empty() ? maker.word() : words[maker.below(words.size())];
      const std::string to =
          trial % 2 == 0 || words.empty() ? maker.word() : words[maker.below(words.size())];
      const std::vector<Ladder> ladders = reference.shortest(from, to);
      ASSERT_EQ(ladder_length(from, to, words), ladders.empty() ? 0 : std::ssize(ladders[0]));
    }
  }
}

TEST(Dictionary, ShuffledWordsComeOutSortedAndDistinct) {
  for (const char* alphabet : {"abcdefghijklmnopqrstuvwxyz", "az09", "aяżé"}) {
    for (const std::size_t letters : {1, 3, 5, 8, 12, 17}) {
      const Words choices = split_letters(alphabet);
      Random random(letters);
      Words words(1500);
      for (std::string& word : words) {
        for (std::size_t p = 0; p < letters; ++p)
          word += p == 3 ? "q" : choices[random.below(choices.size())];
      }
      const std::set<std::string> sorted(words.begin(), words.end());
      ASSERT_EQ(words_of(Dictionary::from_words(words)), Words(sorted.begin(), sorted.end()));
    }
  }
}

}  // namespace
}  // namespace wordladder::testing
