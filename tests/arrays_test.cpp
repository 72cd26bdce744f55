#include <gmock/gmock.h>

#include "analysis/components.hpp"
#include "analysis/far_pairs.hpp"
#include "analysis/sweep.hpp"
#include "dictionary/dictionary.hpp"
#include "reference.hpp"

namespace wordladder::testing {
namespace {

std::vector<int> entries_of(const DistanceMatrix& matrix) {
  return std::visit([](auto& steps) { return std::vector<int>(steps.begin(), steps.end()); },
                    matrix.steps);
}

void expect_plain_edges(const Words& list, Moves moves) {
  const Dictionary dictionary = Dictionary::from_words(list);
  const Words words = words_of(dictionary);
  const Reference reference(list, moves);
  const Adjacency edges = adjacency(dictionary, {.moves = moves});
  ASSERT_EQ(edges.starts.size(), words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::vector row(edges.neighbors.begin() + edges.starts[i],
                          edges.neighbors.begin() + edges.starts[i + 1]);
    std::set<std::string> found;
    for (const std::int32_t other : row) found.insert(words.at(other));
    ASSERT_EQ(found, reference.neighbors(words[i])) << words[i];
    ASSERT_TRUE(row.size() == found.size() && std::is_sorted(row.begin(), row.end()));
  }
}

TEST(Arrays, EdgesAgreeWithTheReference) {
  for (std::uint64_t seed = 0; seed < 62; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    expect_plain_edges(maker.list(90), seed % 3 == 0 ? Moves() : moves_numbered(seed / 2 + 1));
  }
}

// These crowd every part until it is dealt again, in keys of one, two and three limbs.
TEST(Arrays, EdgesOfCrowdedListsAgreeWithTheReference) {
  for (const std::size_t padding : {0, 1, 3}) {
    Words words;
    for (const std::string& digits : thinned(all_words({"a", "b", "c"}, 6), 4)) {
      std::string& word = words.emplace_back();
      for (const char digit : digits) word += std::string(padding, 'x') + digit;
    }
    expect_plain_edges(words, {});
  }
  expect_plain_edges(thinned(all_words(ideographs(18), 2), 8), {});
}

TEST(Threads, DistancesAndComponentsAgreeWithTheReference) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    Moves moves = seed % 3 == 1 ? maker.moves() : Moves();
    moves.add = moves.remove = moves.resize();
    const Words list = maker.list(80);
    const Reference reference(list, moves);
    const Dictionary dictionary = Dictionary::from_words(list);
    const Words words = words_of(dictionary);

    std::vector<int> steps;
    std::vector<std::pair<std::ptrdiff_t, std::size_t>> keys;  // Larger first, then by first word.
    for (const std::string& word : words) {
      const std::map<std::string, int> reached = reference.distances(word);
      for (const std::string& other : words)
        steps.push_back(reached.contains(other) ? reached.at(other) : -1);
      const auto first = std::find_if(words.begin(), words.end(),
                                      [&](auto& other) { return reached.contains(other); });
      keys.emplace_back(-std::ssize(reached), first - words.begin());
    }
    const std::set order(keys.begin(), keys.end());
    std::vector<std::int32_t> labels(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
      labels[i] = static_cast<std::int32_t>(std::distance(order.begin(), order.find(keys[i])));

    const GraphOptions options{0, moves, {.threads = 3}};
    ASSERT_EQ(entries_of(distance_matrix(dictionary, options)), steps);
    ASSERT_EQ(component_labels(dictionary, options), labels);
  }
}

// The largest component needs two sweeps, and has other words between its columns.
TEST(Arrays, MatrixOfSeveralSweepsAgreesWithTheReference) {
  const Words list = thinned(all_words({"a", "b", "c"}, 7), 3);
  const Reference reference(list);
  const Dictionary dictionary = Dictionary::from_words(list);
  const Words words = words_of(dictionary);
  const std::vector<int> steps =
      entries_of(distance_matrix(dictionary, {.control = {.threads = 1}}));
  std::size_t largest = 0;
  for (std::size_t row = 0; row < words.size(); row += 13) {
    const std::map<std::string, int> reached = reference.distances(words[row]);
    largest = std::max(largest, reached.size());
    for (std::size_t column = 0; column < words.size(); ++column) {
      const int expected = reached.contains(words[column]) ? reached.at(words[column]) : -1;
      ASSERT_EQ(steps[row * words.size() + column], expected);
      ASSERT_EQ(steps[column * words.size() + row], expected);
    }
  }
  EXPECT_GT(largest, detail::BitLanes::kSize);
  EXPECT_LT(largest, words.size());
}

TEST(Threads, MatrixWidensOnceALadderHasMoreThan127Words) {
  for (const std::size_t half : {126, 127, 300}) {
    const Dictionary dictionary = Dictionary::from_words(ring(half));
    const DistanceMatrix matrix = distance_matrix(dictionary, {.control = {.threads = 2}});
    EXPECT_EQ(matrix.steps.index(), half == 126 ? 0 : 1);
    // From any word of a ring, there are two words at each distance but the least and the greatest.
    std::vector<std::size_t> counts(half + 1);
    for (const int steps : entries_of(matrix)) ++counts.at(steps);
    std::vector<std::size_t> expected(half + 1, 4 * half);
    expected.front() = expected.back() = 2 * half;
    EXPECT_EQ(counts, expected);
  }
}

TEST(Arrays, MatrixPastItsLimitIsRefused) {
  EXPECT_THAT(error_of([] { distance_matrix(Dictionary::english()); }),
              ::testing::HasSubstr("limit of 65,536 for a matrix of distances. Choose one length"));
}

TEST(Stats, IdealPairsAgreeWithTheirDefinition) {
  std::size_t found = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    const Words list = seed == 0 ? thinned(all_words(ideographs(20), 2), 2) : maker.list(80);
    const Reference reference(list);
    const Dictionary dictionary = Dictionary::from_words(list);
    std::vector<Ladder> expected;
    for (const std::string& from : words_of(dictionary)) {
      const Words letters = split_letters(from);
      for (const auto& [to, steps] : reference.distances(from)) {
        const Words others = split_letters(to);
        if (from < to && steps == std::ssize(letters) &&
            std::equal(letters.begin(), letters.end(), others.begin(), std::not_equal_to()))
          expected.push_back({from, to});
      }
    }
    std::vector<Ladder> pairs;
    for_each_ideal_pair(dictionary, {}, [&](auto& from, auto& to) { pairs.push_back({from, to}); });
    ASSERT_EQ(pairs, expected);
    found += pairs.size();
  }
  EXPECT_GT(found, 1000);
}

TEST(Stats, SweepWithDelaysAgreesWithSingleSearchesBeyondTheCache) {
  const Dictionary dictionary = Dictionary::from_words(thinned(all_words({"a", "b"}, 19), 3));
  const detail::Components components({detail::graph_of(dictionary), {}, 19}, {});
  const std::span<const detail::WordId> words = components[0];
  const std::vector sources{words.back(), words[words.size() / 2], words.front()};
  const std::vector<std::uint32_t> delays{0, 2, 9};
  std::vector<detail::Bfs> searches;
  for (const detail::WordId source : sources)
    searches.emplace_back(detail::Bfs{components.neighbors()}).run(source);

  detail::Sweep<detail::BitLanes> sweep(components.neighbors());
  sweep.start(sources, delays);
  std::size_t on_time = 0;
  std::size_t most_active = 0;
  for (std::uint32_t step = 1; sweep.step(); ++step) {
    most_active = std::max(most_active, sweep.stepped().size());
    for (std::size_t i = 0; i < sweep.stepped().size(); ++i) {
      sweep.fresh()[i].for_each([&](std::size_t lane) {
        on_time += std::size_t{searches[lane].depths[sweep.stepped()[i]] + delays[lane] == step};
      });
    }
  }
  EXPECT_EQ(on_time, sources.size() * (words.size() - 1));
  EXPECT_GT(most_active, detail::Neighbors::kFitsTheCache);
}

// Single searches settle any list that is small enough to check, so the sweeps are given it all.
TEST(Stats, SweepsThatRuleWordsOutLoseNoFarEnd) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Words list = all_words({"a", "c", "g", "t"}, 7);
    std::erase_if(list, [&](auto&) { return random.below(100) >= 9 + seed / 2; });
    const Dictionary dictionary = Dictionary::from_words(list);
    const DistanceMatrix matrix = distance_matrix(dictionary);
    const auto& steps = std::get<0>(matrix.steps);
    const detail::Components components({detail::graph_of(dictionary), {}, 7}, {});
    ASSERT_GT(components[0].size(), 1024);

    std::vector<detail::FarPairs::Notes> notes;
    detail::FarEnds expected;
    for (const detail::WordId word : components[0]) {
      const std::int8_t* row = &steps[word * matrix.words];
      expected.record({&word, 1}, *std::max_element(row, row + matrix.words));
      // It may be poor advice, but must do no harm.
      const auto remoteness = seed % 2 == 0 ? row[components[0].front()] : random.below(9);
      notes.push_back({static_cast<float>(remoteness), detail::FarPairs::kUnbounded});
    }
    detail::FarPairs search(components.neighbors());
    search.add(components[0], notes);
    detail::FarEnds found{1};
    search.settle(1, found, {.threads = 1});
    ASSERT_EQ(found.steps, expected.steps);
    search.settle(0, found, {.threads = 1});
    ASSERT_EQ(std::set(found.words.begin(), found.words.end()),
              std::set(expected.words.begin(), expected.words.end()));
  }
}

}  // namespace
}  // namespace wordladder::testing
