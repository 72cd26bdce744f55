#include <gmock/gmock.h>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using Side = Trace::Level::Side;

Words words_at(const std::map<std::string, int>& distances, int depth) {
  Words words;
  for (const auto& [word, steps] : distances) {
    if (steps == depth) words.push_back(word);
  }
  return words;
}

TEST(Trace, ShowsTrueLevelsInTheOrderOfTheSearch) {
  std::size_t with_meetings = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    WordMaker maker(seed, seed % 2 == 0);
    const Words words = maker.list(50);
    const Moves moves = seed % 3 == 0 ? maker.moves() : Moves();
    Moves reversed = moves;
    std::swap(reversed.add, reversed.remove);
    const std::string from = maker.word();
    const std::string to = maker.word();
    const Trace trace = Solver(Dictionary::from_words(words)).trace(from, to, {moves});
    const std::vector<Ladder> ladders = Reference(words, moves).shortest(from, to);
    ASSERT_EQ(listed(trace.ladders), ladders);
    EXPECT_THAT(trace_to_svg(trace), ::testing::EndsWith("</svg>\n"));

    const std::array distances{Reference(words, moves).distances(from),
                               Reference(words, reversed).distances(to)};
    std::array<int, 2> depths{};
    std::array<Words, 2> frontiers;
    for (const auto& [side, depth, reached] : trace.levels) {
      const bool from_is_due =
          depths[0] == 0 || (depths[1] > 0 && frontiers[0].size() <= frontiers[1].size());
      ASSERT_EQ(side, from_is_due ? Side::from : Side::to);
      const std::size_t which = from_is_due ? 0 : 1;
      ASSERT_EQ(depth, ++depths[which]);
      ASSERT_EQ(frontiers[which] = reached, words_at(distances[which], depth));
    }
    Words met;
    std::set_intersection(frontiers[0].begin(), frontiers[0].end(), frontiers[1].begin(),
                          frontiers[1].end(), std::back_inserter(met));
    ASSERT_EQ(trace.met, met);
    if (met.empty()) continue;
    ++with_meetings;
    ASSERT_EQ(depths[0] + depths[1] + 1, trace.ladders.length());
    std::vector<std::set<std::string>> used(ladders[0].size() - 2);
    for (const Ladder& ladder : ladders) {
      for (std::size_t i = 0; i < used.size(); ++i) used[i].insert(ladder[i + 1]);
    }
    ASSERT_EQ(trace.kept.size(), used.size());
    for (std::size_t i = 0; i < used.size(); ++i)
      ASSERT_EQ(trace.kept[i], Words(used[i].begin(), used[i].end()));
  }
  EXPECT_GT(with_meetings, 50U);
}

}  // namespace
}  // namespace wordladder::testing
