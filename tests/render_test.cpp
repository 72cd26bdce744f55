#include <gmock/gmock.h>

#include "reference.hpp"
#include "render/crossings.hpp"

namespace wordladder::testing {
namespace {

std::uint64_t plain_crossings(const LayeredGraph& graph, const detail::Ordering& ordering) {
  std::map<std::size_t, std::size_t> position;
  for (const auto& layer : ordering) {
    for (std::size_t i = 0; i < layer.size(); ++i) position[layer[i]] = i;
  }
  std::uint64_t crossings = 0;
  for (const auto& [a, b] : graph.edges) {
    for (const auto& [c, d] : graph.edges) {
      const bool same_gap = graph.nodes[a].layer == graph.nodes[c].layer;
      crossings += same_gap && position[a] < position[c] && position[b] > position[d] ? 1 : 0;
    }
  }
  return crossings;
}

TEST(Picture, HasFarFewerCrossingsThanAlphabeticalOrder) {
  const LayeredGraph graph = neighborhood(Dictionary::english(), "cold", 2);
  detail::Ordering alphabetical(3);
  for (std::size_t node = 0; node < graph.nodes.size(); ++node)
    alphabetical[graph.nodes[node].layer].push_back(node);
  const detail::Ordering untangled = detail::order_layers(graph);
  EXPECT_EQ(detail::count_crossings(graph, untangled), plain_crossings(graph, untangled));
  EXPECT_LT(plain_crossings(graph, untangled) * 2, plain_crossings(graph, alphabetical));
}

TEST(Picture, TooManyWordsAreRefusedByName) {
  const Ladders cube = find_ladders("00000000000", "11111111111", all_words({"0", "1"}, 11));
  EXPECT_THAT(error_of([&] { drawable_graph(cube); }),
              ::testing::HasSubstr("2,048 words, which is past the limit of 2,000"));
}

TEST(Tiles, ChangedLettersFollowEveryMove) {
  const auto changed_letters = [](const std::string& before, const std::string& word) {
    const auto rows = tiles_of({before, word});
    std::vector<bool> changed;
    for (const Tile& tile : rows.back()) changed.push_back(tile.changed);
    return changed;
  };
  EXPECT_EQ(changed_letters("cold", "cord"), (std::vector<bool>{false, false, true, false}));
  EXPECT_EQ(changed_letters("cod", "cold"), (std::vector<bool>{false, false, true, false}));
  EXPECT_EQ(changed_letters("cold", "cod"), (std::vector<bool>{false, false, false}));
  EXPECT_EQ(changed_letters("ab", "ba"), (std::vector<bool>{true, true}));
}

TEST(Tiles, MarkWhatChangedAndWhatIsInPlace) {
  const auto marks = [](const Ladder& ladder, std::string_view goal) {
    std::string text;
    for (const auto& row : tiles_of(ladder, goal)) {
      for (const Tile& tile : row)
        text += tile.letter + (tile.changed ? "*" : "") + (tile.placed ? "!" : "");
      text += ' ';
    }
    return text;
  };
  EXPECT_EQ(marks({"Cod", "Cord", "Card"}, "card"), "Cod Cor*!d! Ca*!r!d! ");
  EXPECT_EQ(marks({"ας"}, "οσο"), "ας! ");
}

}  // namespace
}  // namespace wordladder::testing
