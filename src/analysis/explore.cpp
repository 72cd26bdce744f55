// The graph as seen from one word, and the graph edge by edge.
#include <numeric>
#include <unordered_map>

#include "analysis/graphs.hpp"
#include "search/breadth_first.hpp"
#include "search/familiarity.hpp"

namespace wordladder {

using detail::Bfs;
using detail::Lexicon;
using detail::Neighbors;
using detail::Term;
using detail::WordId;

namespace {

Bfs started_at(const Term& word, const Dictionary& dictionary, Moves moves,
               const Control& control) {
  Bfs bfs{{detail::graph_of(dictionary), moves, word.letters()}, {control, "exploring"}};
  bfs.start(word);
  return bfs;
}

// Returns the ids in ascending order.
std::vector<WordId> words_to_walk(const Dictionary& dictionary, GraphOptions options,
                                  std::string_view component_of) {
  const Lexicon& words = detail::words_of(dictionary);
  if (component_of.empty()) {
    const detail::WordRange range = detail::range_of(dictionary, options);
    std::vector<WordId> ids(range.size);
    std::iota(ids.begin(), ids.end(), range.first);
    return ids;
  }
  const Term start = words.term(component_of);
  if (!start.listed())
    throw Error(in_quotes(component_of) + " is not in the list, so it has no component.");
  // One-way moves join the same words as two-way ones.
  detail::for_each_move(options.moves,
                        [&](const auto& move) { options.moves.*move.undone_by = true; });
  Bfs bfs = started_at(start, dictionary, options.moves, options.control);
  const std::span<const WordId> reached = bfs.run(start.id);
  std::vector<WordId> ids(reached.begin(), reached.end());
  std::sort(ids.begin(), ids.end());
  return ids;
}

}  // namespace

std::vector<std::vector<std::string>> explore(const Dictionary& dictionary, std::string_view word,
                                              const GraphOptions& options) {
  const Lexicon& words = detail::words_of(dictionary);
  const Term start = words.term(word);
  std::vector<std::vector<std::string>> levels{{words.text(start)}};
  for (Bfs bfs = started_at(start, dictionary, options.moves, options.control); bfs.advance();) {
    levels.push_back(words.texts(words.sorted(bfs.frontier())));
  }
  return levels;
}

LayeredGraph neighborhood(const Dictionary& dictionary, std::string_view word, std::size_t radius,
                          const GraphOptions& options) {
  const Lexicon& words = detail::words_of(dictionary);
  const Term start = words.term(word);
  Neighbors inward(detail::graph_of(dictionary), detail::reversed(options.moves), start.letters());
  LayeredGraph graph{
      {{words.text(start), 0}}, {}, words.folding().digraphs, detail::writing_of(dictionary)};
  std::unordered_map<WordId, std::size_t> position;
  Bfs bfs = started_at(start, dictionary, options.moves, options.control);
  while (bfs.depth < radius && bfs.advance()) {
    if (graph.nodes.size() + bfs.frontier().size() > kMaxPictureWords) {
      throw Error(Message{"picture-too-large"} + "the words within " +
                  detail::counted(radius, "step") + " of " + in_quotes(word) +
                  " are past the limit of 2,000 for a picture. Try a smaller " + Setting{"radius"} +
                  ".");
    }
    for (const WordId id : words.sorted(bfs.frontier())) {
      const std::size_t here = position[id] = graph.nodes.size();
      graph.nodes.push_back({words.text(id), bfs.depth});
      if (bfs.depth == 1) graph.edges.emplace_back(0, here);
      for (const WordId inner : bfs.depth == 1 ? std::vector<WordId>() : inward.of(id)) {
        if (bfs.depths[inner] == bfs.depth - 1) graph.edges.emplace_back(position[inner], here);
      }
    }
  }
  std::sort(graph.edges.begin(), graph.edges.end());
  return graph;
}

void for_each_signpost(const Dictionary& dictionary, std::string_view target,
                       const GraphOptions& options,
                       const std::function<void(const Signpost&)>& visit) {
  const Lexicon& words = detail::words_of(dictionary);
  const Term goal = words.term(target);
  visit({words.text(goal), 0, ""});
  Bfs bfs = started_at(goal, dictionary, detail::reversed(options.moves), options.control);
  Neighbors outward = bfs.neighbors;
  detail::WordMap<WordId> next(words.all(), detail::kNoWord);
  // For each word, the rank of the rarest word between it and the target, itself included, and the
  // sum of `burden_of` over those words.
  detail::WordMap<std::pair<std::uint64_t, std::uint64_t>> burden(words.all());
  while (true) {
    // Each word of the next level points to the first word here that reaches it. So this level is
    // sorted by the best route to the target, and then by familiarity.
    std::vector<WordId> level = detail::by_familiarity(bfs.frontier(), words);
    std::stable_sort(level.begin(), level.end(),
                     [&](WordId a, WordId b) { return burden[a] < burden[b]; });
    for (const WordId nearer : level) {
      outward.for_each_new(nearer, [&](WordId word) {
        if (next[word] == detail::kNoWord) next[word] = nearer;
      });
    }
    if (!bfs.advance()) return;
    const auto steps = static_cast<int>(bfs.depth);
    for (const WordId id : words.sorted(bfs.frontier())) {
      auto& [worst, sum] = burden[id];
      if (steps > 1) burden[id] = burden[next[id]];
      worst = std::max<std::uint64_t>(worst, words.rank(id));
      sum += detail::burden_of(words.rank(id));
      visit({words.text(id), steps, steps == 1 ? words.text(goal) : words.text(next[id])});
    }
  }
}

void walk_graph(const Dictionary& listed, const GraphOptions& options,
                std::string_view component_of,
                const std::function<void(const std::string&)>& visit_word,
                const std::function<void(const std::string&, const std::string&)>& visit_edge) {
  const Dictionary dictionary = detail::with_named(listed, Ladder{std::string(component_of)});
  const Lexicon& words = detail::words_of(dictionary);
  const std::vector<WordId> ids = words_to_walk(dictionary, options, component_of);
  const bool one_way = !options.moves.two_way();
  detail::WorkMeter meter(options.control, "listing edges");
  for (const WordId id : ids) visit_word(words.text(id));
  Neighbors neighbors(detail::graph_of(dictionary), options.moves, 0);
  for (const WordId id : ids) {
    if (!neighbors.range().holds(id)) neighbors.select(options.moves, words.table_of(id).letters);
    if (!one_way && ids.size() >= neighbors.range().size) neighbors.store_edges(options.control);
    std::vector<WordId> others = neighbors.of(id);
    meter.add(1 + others.size());
    std::sort(others.begin(), others.end());
    const std::string word = words.text(id);
    for (const WordId other : others) {
      const bool inside = other >= ids.front() && other <= ids.back();
      if (inside && (other > id || one_way)) visit_edge(word, words.text(other));
    }
  }
}

}  // namespace wordladder
