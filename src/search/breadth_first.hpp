// The classic search: from two words to all the shortest ladders between them.
//
// Words are the vertices of a graph, and two are neighbours if they are one move apart. First comes
// `Bfs`, a breadth-first search from one word. `ShortestSearch` then uses two, in three stages.
// Here they are from hit to cog, in the list hot, hut, dot, dog, lot, log:
//
//   1. MEET. Grow a search from each end, a whole level at a time, until some word is reached from
//      both. That gives the length.
//
//        hit | hot hut | dot lot | dog log          cog | dog log
//
//   2. TRACE BACK. From the words where the searches met, walk to each end along falling depths.
//      That keeps just the words on a shortest ladder, so hut is dropped.
//
//        hot | dot lot | dog log
//
//   3. LINK each word to its neighbours in the next layer. The result is a directed acyclic graph
//      (DAG), whose paths from end to end are exactly the shortest ladders.
//
//                     .-> dot -> dog -.
//        hit -> hot --+               +-> cog
//                     '-> lot -> log -'
//
// The ladders are never listed here, since there can be astronomically many. Each stage looks at a
// word's neighbours at most twice, so the time follows the size of the graph.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "base/work_meter.hpp"
#include "graph/neighbors.hpp"
#include "search/dag.hpp"
#include "search/labels.hpp"

namespace wordladder::detail {

// Says whether a word may stand between the ends. If empty, every word may.
using WordFilter = std::function<bool(WordId)>;

// After `depth` advances, `depths` has exactly the listed words within that many steps of the
// start, each with its true distance, and nearest first. So it is both the visited set and the
// queue.
struct Bfs {
  Neighbors neighbors;
  WorkMeter meter;  // Lets a long search be cancelled.
  Labels depths;
  std::uint32_t depth = 0;
  std::size_t frontier_start = 0;
  std::vector<WordId> around_unlisted;

  [[nodiscard]] std::span<const WordId> reached() const { return depths.words(); }
  [[nodiscard]] std::span<const WordId> frontier() const {
    return reached().subspan(frontier_start);
  }

  void start(WordId word) {
    neighbors.restart();
    depths.reset(neighbors.range());
    if (word != kNoWord) depths.add(word, 0);
    frontier_start = depth = 0;
    around_unlisted.clear();
  }

  // A word from a query need not be in the list. It is then no vertex, but still has neighbours.
  void start(const Term& term) {
    start(term.id);
    if (!term.listed()) around_unlisted = neighbors.of(term);
  }

  // Makes the next level the frontier, and returns false if it is empty. `sources` is the frontier,
  // or the part of it to go on from. A word that `usable` refuses is never reached.
  bool advance(std::span<const WordId> sources, const WordFilter& usable = {}) {
    frontier_start = reached().size();
    const auto reach = [&, next = ++depth](std::span<const WordId> words) {
      if (!usable) {
        depths.add(words, next);  // A word that has a depth keeps it.
      } else {
        for (const WordId word : words) {
          if (!depths.has(word) && usable(word)) depths.add(word, next);
        }
      }
      meter.add(1 + words.size());
      return true;
    };
    if (depth == 1) reach(around_unlisted);
    neighbors.for_each_new_run(sources, reach);
    return !frontier().empty();
  }
  bool advance() { return advance(frontier()); }

  // The whole search.
  std::span<const WordId> run(WordId word) {
    for (start(word); advance();) continue;
    return reached();
  }
};

// For each place between the ends, the words that some shortest ladder has there.
using Layers = std::vector<std::vector<WordId>>;

// What other rules add to a search. The classic query has neither filter.
struct Limits {
  WordFilter usable;
  WordFilter first;  // If not empty, it rules the first step instead. `kNoWord` is the goal.

  [[nodiscard]] bool allow_one_step(const Term& start, const Term& goal, Moves moves) const {
    return (!first || first(kNoWord)) && is_move(start.spelling, goal.spelling, moves);
  }
};

// Why two ends? Each level is several times as large as the one before, so two searches of half the
// depth reach far fewer words than one of the whole depth.
//
// THE INVARIANT. Let the two sides have grown to depths a and b, both at least 1. Until they meet,
// no ladder of two or more steps has a + b or fewer. For if one had, some word between its ends
// would lie within a steps of the start and within b of the goal, and so be on both sides.
//
// Now one side grows to depth a + 1, and reaches a word that the other holds at depth d <= b. That
// makes a ladder of a + 1 + d steps, which by the invariant is more than a + b. So d = b: the first
// meeting gives the shortest length, and lies on both frontiers. Every shortest ladder has such a
// word at step a + 1, which is why a level is always finished: stopping early would lose ladders.
class ShortestSearch {
 public:
  explicit ShortestSearch(const WordGraph& graph)
      : forward_{{graph, Moves(), 0}}, backward_{{graph, Moves(), 0}} {}

  // Chooses the graph for the searches to come. The goal's side follows each move backward.
  void select(Moves moves, std::size_t letters, const WorkMeter& meter) {
    forward_.neighbors.select(moves, letters);
    backward_.neighbors.select(reversed(moves), letters);
    forward_.neighbors.store_edges_if_repaid(meter);
    forward_.meter = backward_.meter = meter;
  }

  // If set, is shown each level as it is grown, and whether that is from the start.
  std::function<void(const Bfs&, bool)> watcher;

  [[nodiscard]] std::span<const WordId> met() const { return met_; }

  // How many words the last search looked up.
  [[nodiscard]] std::size_t work() const {
    return forward_.frontier_start + backward_.frontier_start;
  }

  // STAGE 1. Returns the number of words in a shortest ladder, or 0. The ends must differ.
  int meet(const Term& start, const Term& goal, const Limits& limits) {
    assert(start != goal);
    // An end that is not listed is on neither side, so the sides can meet only between the ends.
    // A ladder of one step is therefore found apart, and each side takes a first step.
    if (limits.allow_one_step(start, goal, forward_.neighbors.moves())) return 2;
    forward_.start(start);
    backward_.start(goal);
    grow(forward_, backward_, limits.first ? limits.first : limits.usable);
    if (limits.first) forward_.neighbors.restart();  // What it refused may be reached later.
    grow(backward_, forward_, limits.usable);

    while (met_.empty()) {
      // A side that has all the words it can reach, and none of the other's, will never meet it.
      if (forward_.frontier().empty() || backward_.frontier().empty()) return 0;
      // The invariant holds whichever side grows, so it is the one with less to do.
      if (forward_.frontier().size() <= backward_.frontier().size()) {
        grow(forward_, backward_, limits.usable);
      } else {
        grow(backward_, forward_, limits.usable);
      }
    }
    return static_cast<int>(forward_.depth + backward_.depth) + 1;
  }

  // STAGE 2, after stage 1. Returns nothing if there is no ladder.
  std::optional<Layers> trace(const Term& start, const Term& goal, const Limits& limits) {
    const int length = meet(start, goal, limits);
    if (length == 0) return std::nullopt;
    if (length == 2) return Layers();

    Layers between = trace_home(forward_, backward_.neighbors);
    std::reverse(between.begin(), between.end());
    between.pop_back();  // The meeting words begin the other half too.
    for (auto& layer : trace_home(backward_, forward_.neighbors))
      between.push_back(std::move(layer));
    assert(static_cast<int>(between.size()) + 2 == length);
    return between;
  }

  // STAGE 3. Builds the DAG from the goal up, so that each word's successors already have nodes.
  Dag link(const Layers& between) {
    using Nodes = std::vector<Dag::Node>;
    Neighbors& neighbors = forward_.neighbors;
    Labels& node_below = forward_.depths;  // The search is over, so its table is free.
    Dag dag(Dag::Order::by_node);
    const auto add_if_below = [&](Nodes& links, WordId word) {
      if (node_below.has(word)) links.push_back(node_below[word]);
    };
    // `fold` adds each neighbour. Those that many words have in `common`, it gathers only once.
    const auto add_common = [&](Nodes& links, Nodes& common) { dag.share(common, links); };

    Nodes below{dag.add(Dag::kEnd, {})};
    Nodes links;
    std::vector<Nodes> common;
    for (auto layer = between.rbegin(); layer != between.rend(); ++layer) {
      Nodes here;
      here.reserve(layer->size());
      neighbors.restart();
      // Words are added in order, so that the ladders will come out in order.
      for (const WordId word : neighbors.words().sorted(*layer)) {
        links.clear();
        // Every word leads on, so a lone node below needs no look-up. The goal is such a node.
        if (below.size() == 1) {
          links = below;
        } else {
          links = neighbors.fold(word, std::move(links), common, add_if_below, add_common);
        }
        assert(!links.empty() && "stage 2 leaves no dead end");
        here.push_back(dag.add(word, links));
        forward_.meter.add(1 + links.size());
      }
      below = std::move(here);
      node_below.reset(neighbors.range());
      for (const Dag::Node node : below) node_below.add(dag.word(node), node);
    }
    dag.add(Dag::kEnd, below);  // The start leads to the whole first layer.
    return dag;
  }

 private:
  // Grows one side by a level, and leaves in `met_` its new words that the other side has.
  void grow(Bfs& side, const Bfs& other, const WordFilter& usable) {
    side.advance(side.frontier(), usable);
    if (watcher) watcher(side, &side == &forward_);
    met_.clear();
    for (const WordId word : side.frontier()) {
      if (!other.depths.has(word)) continue;
      assert(other.depths[word] == other.depth && "by the invariant, d = b");
      met_.push_back(word);
    }
  }

  // Returns the layers from the meeting words to `side`'s end, which is left out. A word at depth d
  // is on a shortest ladder just if it is next to such a word at depth d + 1.
  Layers trace_home(Bfs& side, Neighbors& homeward) const {
    Layers half{met_};
    for (std::uint32_t depth = side.depth - 1; depth > 0; --depth) {
      std::vector<WordId> nearer;
      const auto keep_if_nearer = [&](WordId word) {
        if (side.depths[word] != depth) return;  // A word with no depth has `kNone`.
        side.depths.erase(word);                 // So that it is kept only once.
        nearer.push_back(word);
      };
      homeward.restart();
      for (const WordId word : half.back())
        side.meter.add(1 + homeward.for_each_new(word, keep_if_nearer));
      assert(!nearer.empty() && "every word was reached from the level before");
      half.push_back(std::move(nearer));
    }
    return half;
  }

  Bfs forward_;   // From the start.
  Bfs backward_;  // From the goal.
  std::vector<WordId> met_;
};

}  // namespace wordladder::detail
