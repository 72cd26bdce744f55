// The graph as seen from one word, and the graph edge by edge.
#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "search/levels.hpp"
#include "text/ascii.hpp"
#include "wordladder/analysis.hpp"

namespace wordladder {
namespace {

using detail::Layers;
using detail::WordId;

struct Outlook {
  Outlook(const Dictionary& dictionary, std::string_view word, const GraphOptions& options,
          detail::Reach reach)
      : words(detail::graph_of(dictionary).words()),
        navigator(detail::graph_of(dictionary), options.moves),
        start(words.term(word)),
        levels(detail::levels_around(start, navigator, options.control, reach)) {
    for (auto& level : levels) words.sort_unique(level);
  }

  const detail::Lexicon& words;
  detail::Navigator navigator;
  detail::Term start;
  Layers levels;
};

std::vector<WordId> words_to_walk(const Dictionary& dictionary, GraphOptions options,
                                  std::string_view component_of) {
  const detail::Lexicon& words = detail::graph_of(dictionary).words();
  std::vector<WordId> ids;
  if (component_of.empty()) {
    const detail::WordTable& table = words.table(options.letters);
    ids.resize(options.letters == 0 ? words.size() : table.size);
    std::iota(ids.begin(), ids.end(), table.first);
    return ids;
  }
  // One-way moves join the same words as two-way ones.
  options.moves.add = options.moves.remove = options.moves.resize();
  const Outlook outlook(dictionary, component_of, options, {});
  if (!outlook.start.listed()) {
    throw Error(in_quotes(component_of) + " is not in the list, so it has no component.");
  }
  ids.push_back(outlook.start.id);
  for (const auto& level : outlook.levels) ids.insert(ids.end(), level.begin(), level.end());
  std::sort(ids.begin(), ids.end());
  return ids;
}

}  // namespace

std::vector<std::vector<std::string>> explore(const Dictionary& dictionary, std::string_view word,
                                              const GraphOptions& options) {
  const Outlook outlook(dictionary, word, options, {});
  std::vector<std::vector<std::string>> levels{{outlook.words.text(outlook.start)}};
  for (const auto& level : outlook.levels) levels.push_back(outlook.words.texts(level));
  return levels;
}

LayeredGraph neighborhood(const Dictionary& dictionary, std::string_view word, std::size_t radius,
                          const GraphOptions& options) {
  Outlook outlook(dictionary, word, options,
                  {.most_steps = radius, .most_words = kMaxPictureWords});
  if (detail::words_in(outlook.levels) >= kMaxPictureWords) {
    throw Error("the words within " + detail::counted(radius, "step") + " of " + in_quotes(word) +
                " are past the limit of 2,000 for a picture. Try a smaller --radius.");
  }
  LayeredGraph graph{{{outlook.words.text(outlook.start), 0}}, {}};
  std::unordered_map<WordId, std::size_t> position;
  for (std::size_t layer = 1; layer <= outlook.levels.size(); ++layer) {
    for (const WordId id : outlook.levels[layer - 1]) {
      position[id] = graph.nodes.size();
      graph.nodes.push_back({outlook.words.text(id), layer});
      if (layer == 1) graph.edges.emplace_back(0, position[id]);
      for (const WordId inner : outlook.navigator.neighbors(id, detail::Direction::backward)) {
        const auto found = position.find(inner);
        if (found != position.end() && graph.nodes[found->second].layer + 1 == layer) {
          graph.edges.emplace_back(found->second, graph.nodes.size() - 1);
        }
      }
    }
  }
  std::sort(graph.edges.begin(), graph.edges.end());
  return graph;
}

void for_each_signpost(const Dictionary& dictionary, std::string_view target,
                       const GraphOptions& options,
                       const std::function<void(const Signpost&)>& visit) {
  Outlook outlook(dictionary, target, options, {.direction = detail::Direction::backward});
  const detail::Lexicon& words = outlook.words;
  const std::string goal = words.text(outlook.start);
  visit({goal, 0, ""});
  detail::Pulse pulse(options.control, "listing distances");
  std::vector<WordId> next(words.size(), detail::kNoWord);
  detail::Marks opened;
  int steps = 0;
  for (std::vector<WordId>& level : outlook.levels) {
    ++steps;
    for (const WordId id : level) {
      visit({words.text(id), steps, steps == 1 ? goal : words.text(next[id])});
    }
    // The most familiar words claim their followers first.
    std::stable_sort(level.begin(), level.end(),
                     [&](WordId a, WordId b) { return words.rarity(a) < words.rarity(b); });
    for (const WordId id : level) {
      pulse.beat(16);
      detail::for_each_new_link(outlook.navigator.links(id, detail::Direction::backward), opened,
                                [&](WordId outer) {
                                  if (next[outer] == detail::kNoWord) next[outer] = id;
                                });
    }
  }
}

void walk_graph(const Dictionary& dictionary, const GraphOptions& options,
                std::string_view component_of,
                const std::function<void(const std::string&)>& visit_word,
                const std::function<void(const std::string&, const std::string&)>& visit_edge) {
  const detail::Lexicon& words = detail::graph_of(dictionary).words();
  const std::vector<WordId> ids = words_to_walk(dictionary, options, component_of);
  detail::Pulse pulse(options.control, "listing edges");
  for (const WordId id : ids) visit_word(words.text(id));
  detail::Navigator navigator(detail::graph_of(dictionary), options.moves);
  for (const WordId id : ids) {
    std::vector<WordId> others = navigator.neighbors(id);
    pulse.beat(1 + others.size());
    std::sort(others.begin(), others.end());
    const std::string word = words.text(id);
    for (const WordId other : others) {
      const bool inside = other >= ids.front() && other <= ids.back();
      if (inside && (other > id || !options.moves.two_way())) visit_edge(word, words.text(other));
    }
  }
}

}  // namespace wordladder
