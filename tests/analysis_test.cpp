#include <gmock/gmock.h>

#include <algorithm>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using WordPair = std::pair<std::string, std::string>;

void expect_plain_figures(const GraphStats& stats, const Reference& reference,
                          std::set<WordPair>& longest_pairs) {
  GraphStats plain;
  std::set<WordPair> longest;
  for (const std::string& word : reference.words()) {
    if (stats.letters != 0 && split_letters(word).size() != stats.letters) continue;
    const std::map<std::string, int> distances = reference.distances(word);
    const std::uint64_t degree = reference.neighbors(word).size();
    ++plain.words;
    plain.edges += degree;
    plain.isolated += degree == 0 ? 1 : 0;
    plain.max_degree = std::max(plain.max_degree, degree);
    plain.components += distances.begin()->first == word ? 1 : 0;
    plain.largest_component = std::max<std::uint64_t>(plain.largest_component, distances.size());
    for (const auto& [other, steps] : distances) {
      if (other < word) continue;
      if (steps + 1 > plain.longest.length) {
        plain.longest = {steps + 1, word, other};
        plain.histogram.resize(steps == 0 ? 1 : static_cast<std::size_t>(steps) + 2);
        longest.clear();
      }
      if (steps == 0) continue;
      ++plain.histogram[static_cast<std::size_t>(steps) + 1];
      if (steps + 1 == plain.longest.length) longest.emplace(word, other);
    }
  }
  plain.edges /= 2;
  const auto figures = [](const GraphStats& s) {
    return std::tie(s.words, s.edges, s.components, s.largest_component, s.isolated, s.max_degree,
                    s.longest.length, s.longest.from, s.longest.to, s.histogram);
  };
  EXPECT_EQ(figures(stats), figures(plain));
  longest_pairs.merge(longest);
}

void expect_plain_stats(const Words& words, Moves moves) {
  const Reference reference(words, moves);
  const Dictionary dictionary = Dictionary::from_words(words);
  const GraphOptions options{0, moves, {.threads = 3}};
  std::set<WordPair> expected;
  std::uint64_t counted = 0;
  for (const GraphStats& stats : graph_stats(dictionary, options, true)) {
    expect_plain_figures(stats, reference, expected);
    counted += stats.words;
  }
  EXPECT_EQ(counted, reference.words().size());
  std::vector<WordPair> pairs;
  for_each_longest_pair(dictionary, options,
                        [&](const auto& pair) { pairs.emplace_back(pair.from, pair.to); });
  std::sort(pairs.begin(), pairs.end());
  EXPECT_EQ(pairs, std::vector<WordPair>(expected.begin(), expected.end()));
  for_each_component(dictionary, options, [&](const Words& component) {
    EXPECT_EQ(component.size(), reference.distances(component.back()).size());
  });
}

TEST(Stats, AgreeWithTheReferenceOnRandomLists) {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    Moves moves = seed % 3 == 0 ? maker.moves() : Moves();
    moves.add = moves.remove = moves.resize();
    expect_plain_stats(maker.list(110), moves);
  }
}

TEST(Stats, CompleteSetsAgreeWithTheReference) {
  expect_plain_stats(all_words({"a", "c", "g", "t"}, 3), {});
  expect_plain_stats(all_words({"a", "c", "g", "t"}, 3), {.anagram = true});
  expect_plain_stats(all_words(ideographs(40), 1), {});
}

// Bounds settle nothing where all words are alike, so this needs several full sweeps.
TEST(Threads, StatsOfANearlyCompleteSetAgreeWithTheReference) {
  expect_plain_stats(thinned(all_words(split_letters("abcdefghijklmnopqrstuvwx"), 2), 9), {});
}

TEST(Stats, NearlyCompleteSetsAgreeWithTheReference) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Words words = seed % 2 == 0 ? all_words({"0", "1"}, 7) : all_words({"a", "b", "c"}, 4);
    std::erase_if(words, [&](auto&) { return random.below(80) <= seed; });
    expect_plain_stats(words, {});
  }
}

TEST(Stats, RingsAgreeWithTheReference) {
  for (const std::size_t half : {2, 3, 40}) {
    expect_plain_stats(ring(half), {});
    expect_plain_stats(ring(half, true), {});
  }
}

// These would take minutes if they were quadratic.
TEST(Stats, LargeRingsAndNearlyCompleteSetsNeedFewSearches) {
  Words dna = all_words({"a", "c", "g", "t"}, 7);
  dna.erase(dna.begin() + 777);
  for (const auto& [words, length] : {std::pair(ring(10'000), 10'001), std::pair(dna, 8)}) {
    int reports = 0;
    const GraphOptions options{.control = {1, [&](const Progress&) { return ++reports < 60; }}};
    EXPECT_EQ(graph_stats(Dictionary::from_words(words), options).at(0).longest.length, length);
  }
}

// Both straight from their definitions.
void expect_plain_centrality(const Words& words, Moves moves) {
  const Reference reference(words, moves);
  std::map<std::string, Reference::Counts> counts;
  for (const std::string& word : reference.words()) counts[word] = reference.counts(word);
  const Dictionary dictionary = Dictionary::from_words(words);
  const std::vector<CentralWord> central = most_central(dictionary, {0, moves, {.threads = 3}});
  const std::vector<CentralWord> alone = most_central(dictionary, {0, moves, {.threads = 1}});
  ASSERT_EQ(central.size(), counts.size());
  std::map<std::string, std::size_t> expected_cuts;
  for (std::size_t i = 0; i < central.size(); ++i) {
    const auto& [word, score] = central[i];
    double plain = 0;
    for (const auto& [from, to_word] : counts[word]) {
      auto whole = counts[from].begin();  // One component, so the same words in the same order.
      for (const auto& [to, onward] : counts[word]) {
        if (to_word.first > 0 && onward.first > 0 &&
            to_word.first + onward.first == whole->second.first)
          plain += to_word.second * onward.second / whole->second.second / 2;
        ++whole;
      }
    }
    ASSERT_NEAR(score, plain, 1e-6) << word;
    ASSERT_LE(score, central[i > 0 ? i - 1 : 0].score);
    ASSERT_EQ(std::tie(word, score), std::tie(alone[i].word, alone[i].score));

    std::set<std::string> seen{word};
    std::size_t largest = 0;
    for (const std::string& first : reference.neighbors(word)) {
      Words piece(seen.insert(first).second ? 1 : 0, first);
      for (std::size_t k = 0; k < piece.size(); ++k) {
        for (const std::string& next : reference.neighbors(piece[k])) {
          if (seen.insert(next).second) piece.push_back(next);
        }
      }
      largest = std::max(largest, piece.size());
    }
    if (seen.size() - 1 > largest) expected_cuts[word] = seen.size() - 1 - largest;
  }
  std::map<std::string, std::size_t> cuts;
  for (const auto& [word, cut_off] : cut_words(dictionary, {0, moves, {.threads = 3}}))
    cuts[word] = cut_off;
  ASSERT_EQ(cuts, expected_cuts);
}

TEST(Threads, CentralAndCutWordsAgreeWithTheirDefinitions) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    Moves moves = seed % 3 == 0 ? maker.moves() : Moves();
    moves.add = moves.remove = moves.resize();
    expect_plain_centrality(maker.list(60), moves);
  }
  // Large cliques that hang together by one word, with a tail on one of them.
  Words cliques{"xa", "xy"};
  for (const std::string& letter : ideographs(24))
    cliques.insert(cliques.end(), {"a" + letter, letter + "a"});
  cliques.emplace_back("aa");
  expect_plain_centrality(cliques, {});
}

// A chain of squares, each of which doubles the ladders.
Words squares(std::size_t count) {
  const Words letters = ideographs(count + 1);
  Words words;
  for (std::size_t i = 0; i < count; ++i) {
    for (const std::string& corner : all_words({letters[i], letters[i + 1]}, 2))
      words.push_back(corner + letters[i]);
  }
  return words;
}

TEST(Stats, CentralityPastTheLimitOfItsCountsIsRefused) {
  EXPECT_THAT(error_of([] { most_central(Dictionary::from_words(squares(1030))); }),
              ::testing::HasSubstr("10^308"));
}

TEST(Batches, CountsTooLargeForASweepAreStillExact) {
  const Words words = squares(40);
  const Dictionary dictionary = Dictionary::from_words(words);
  Pairs pairs;
  for (std::size_t i = 0; i < 2000; ++i) pairs.add(words[i % 3], words[i % words.size()]);
  const std::vector<LadderCount> counts = ladder_counts(dictionary, pairs);
  Solver solver(dictionary);
  for (std::size_t i = 0; i < 3 * words.size(); ++i)
    ASSERT_EQ(counts[i].count, solver.shortest(pairs.from(i), pairs.to(i)).count()) << i;
  EXPECT_GT(counts[words.size() - 1].count, Count(std::uint64_t{1} << 32));
}

TEST(Stats, OneWayMovesAreRefusedWithTheReason) {
  EXPECT_THAT(
      error_of([] { graph_stats(Dictionary::from_words({"a"}), {.moves = {.add = true}}); }),
      ::testing::HasSubstr("one-way"));
}

TEST(Explore, LevelsSignpostsAndEdgesAgreeWithTheReference) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, true);
    const Words words = maker.list(80);
    const GraphOptions options{0, maker.moves(), {}};
    const Reference reference(words, options.moves);
    const Dictionary dictionary = Dictionary::from_words(words);
    const std::string centre = maker.word();

    std::map<std::string, int> explored;
    const auto levels = explore(dictionary, centre, options);
    for (std::size_t steps = 0; steps < levels.size(); ++steps) {
      for (const std::string& word : levels[steps]) explored[word] = static_cast<int>(steps);
    }
    ASSERT_EQ(explored, reference.distances(centre));

    std::map<std::string, int> signposts;
    for_each_signpost(dictionary, centre, options, [&](const Signpost& post) {
      signposts[post.word] = post.steps;
      if (post.steps == 0) return;
      EXPECT_TRUE(reference.is_move(post.word, post.next));
      EXPECT_EQ(signposts.at(post.next), post.steps - 1);
    });
    Moves reversed = options.moves;
    std::swap(reversed.add, reversed.remove);
    ASSERT_EQ(signposts, Reference(words, reversed).distances(centre));

    std::size_t arcs = 0;
    for (const std::string& word : reference.words()) arcs += reference.neighbors(word).size();
    std::size_t edges = 0;
    walk_graph(
        dictionary, options, "", [](auto&) {},
        [&](auto& from, auto& to) {
          EXPECT_TRUE(reference.is_move(from, to));
          ++edges;
        });
    ASSERT_EQ(edges * (options.moves.two_way() ? 2 : 1), arcs);
  }
}

TEST(Threads, BatchesAgreeWithTheReferenceAtEverySize) {
  const std::vector<Words> lists{
      thinned(all_words(split_letters("abcdefg"), 4), 3),
      thinned(all_words(split_letters("abcdefghijklmnopqrstuvwxyz"), 2), 8),
      all_words({"a", "c", "g", "t"}, 3), thinned(all_words({"a", "b", "c"}, 5), 3)};
  for (const Words& words : lists) {
    const Reference reference(words);
    std::map<std::string, Reference::Counts> plain;
    for (const std::size_t size : {3U, 300U, 30'000U}) {
      Random random(size);
      Pairs pairs;
      std::vector<int> expected;
      std::vector<Count> expected_counts;
      for (std::size_t i = 0; i < size; ++i) {
        std::string from = words[random.below(words.size())];
        const std::string& to = words[random.below(words.size())];
        if (i % 1000 == 1) from[0] = '0';
        if (!plain.contains(from)) plain[from] = reference.counts(from);
        pairs.add(from, to);
        const auto [steps, count] = plain[from].try_emplace(to, -1, 0).first->second;
        expected.push_back(steps + 1);
        expected_counts.emplace_back(static_cast<std::uint64_t>(count));
      }
      const Dictionary dictionary = Dictionary::from_words(words);
      ASSERT_EQ(ladder_lengths(dictionary, pairs, {}, {.threads = 3}), expected);
      const std::vector<LadderCount> counts = ladder_counts(dictionary, pairs, {}, {.threads = 3});
      for (std::size_t i = 0; i < size; ++i)
        ASSERT_EQ(std::tie(counts[i].length, counts[i].count),
                  std::tie(expected[i], expected_counts[i]));
      if (size > 300) continue;
      std::vector<int> solved;
      solve_pairs(dictionary, pairs, {}, {.threads = 3},
                  [&](const Ladders& set) { solved.push_back(set.length()); });
      ASSERT_EQ(solved, expected);
    }
  }
}

// The pairs are enough for threads to share the reading and the dealing, and some counts pass a
// byte.
TEST(Threads, LargeBatchReadInPiecesAgreesWithSingleQueries) {
  const Dictionary dictionary = Dictionary::from_words(thinned(all_words({"a", "b"}, 8), 8));
  const Words words = words_of(dictionary);
  Solver solver(dictionary);
  std::vector<std::pair<int, Count>> expected;
  std::string text;
  for (std::size_t i = 0; i < 401; ++i) {
    const Ladders ladders = solver.shortest(words[i * 7 % words.size()], words[i / 2]);
    expected.emplace_back(ladders.length(), ladders.count());
    text += ladders.from() + " " + ladders.to() + "\n";
  }
  ASSERT_TRUE(
      std::any_of(expected.begin(), expected.end(), [](auto& e) { return e.second > 255; }));
  std::string piece;
  for (int copy = 0; copy < 90; ++copy) piece += text;
  Pairs pairs;
  PairReader reader("pairs", pairs, {.control = {.threads = 2}});
  reader.feed(piece);
  pairs.clear();
  for (int i = 0; i < 2; ++i) reader.feed(piece);
  const std::vector<LadderCount> counts = ladder_counts(dictionary, pairs, {}, {.threads = 2});
  ASSERT_EQ(counts.size(), 180 * expected.size());
  for (std::size_t i = 0; i < counts.size(); ++i)
    ASSERT_EQ(std::pair(counts[i].length, counts[i].count), expected[i % expected.size()]) << i;
}

TEST(Threads, CallerCanFollowProgressAndCancel) {
  const Dictionary dictionary = Dictionary::english(Vocabulary::everyday);
  int calls = 0;
  GraphOptions options{4, {}, {2, [&](const Progress& progress) {
                                 EXPECT_THAT(progress.fraction,
                                             ::testing::AllOf(::testing::Ge(0), ::testing::Le(1)));
                                 ++calls;
                                 return false;
                               }}};
  EXPECT_THROW(graph_stats(dictionary, options, true), Cancelled);
  EXPECT_GT(calls, 0);
  options.control.progress = nullptr;
  EXPECT_EQ(graph_stats(dictionary, options, true).at(0).histogram.at(2),
            graph_stats(dictionary, options).at(0).edges);
}

}  // namespace
}  // namespace wordladder::testing
