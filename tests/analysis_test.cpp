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

Words thinned(Words words, std::uint64_t keep_in_ten) {
  Random random(keep_in_ten);
  std::erase_if(words, [&](const std::string&) { return random.below(10) >= keep_in_ten; });
  return words;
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
    std::map<std::string, std::map<std::string, int>> distances;
    for (const std::size_t size : {3U, 300U, 30'000U}) {
      Random random(size);
      Pairs pairs;
      std::vector<int> expected;
      for (std::size_t i = 0; i < size; ++i) {
        std::string from = words[random.below(words.size())];
        const std::string& to = words[random.below(words.size())];
        if (i % 1000 == 1) from[0] = '0';
        if (!distances.contains(from)) distances[from] = reference.distances(from);
        pairs.add(from, to);
        expected.push_back(distances[from].contains(to) ? distances[from][to] + 1 : 0);
      }
      const Dictionary dictionary = Dictionary::from_words(words);
      ASSERT_EQ(ladder_lengths(dictionary, pairs, {}, {.threads = 3}), expected);
      if (size > 300) continue;
      std::vector<int> solved;
      solve_pairs(dictionary, pairs, {}, {.threads = 3},
                  [&](const Ladders& set) { solved.push_back(set.length()); });
      ASSERT_EQ(solved, expected);
    }
  }
}

TEST(Threads, CallerCanFollowProgressAndCancel) {
  const Dictionary dictionary = Dictionary::english(Vocabulary::everyday);
  int calls = 0;
  GraphOptions options{4, {}, {2, [&](const Progress& progress) {
                                 EXPECT_THAT(progress.fraction,
                                             ::testing::AllOf(::testing::Ge(0), ::testing::Le(1)));
                                 return ++calls < 3;
                               }}};
  EXPECT_THROW(graph_stats(dictionary, options, true), Cancelled);
  options.control.progress = nullptr;
  EXPECT_EQ(graph_stats(dictionary, options, true).at(0).histogram.at(2),
            graph_stats(dictionary, options).at(0).edges);
}

}  // namespace
}  // namespace wordladder::testing
