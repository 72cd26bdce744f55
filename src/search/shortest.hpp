// The classic search: from two words to all the shortest ladders between them.
//
// Words are the vertices of a graph, and two are neighbours if they are one move apart. There are
// three stages, each a few lines long. Here they are from hit to cog, through hot, dot, dog, lot,
// log and hut:
//
//   1. MEET. Search breadth first from both ends, a whole level at a time, until a word is reached
//      from both. That gives the length.
//
//        from hit:  hot hut | dot lot            from cog:  dog log | dot lot
//
//   2. TRACE BACK. From the words where the sides met, walk to each end along falling depths. That
//      keeps just the words on a shortest ladder, so hut is dropped.
//
//        hot | dot lot | dog log
//
//   3. LINK each word to its neighbours in the next layer. The result is a directed acyclic graph
//      (DAG) in which the paths from end to end are exactly the shortest ladders.
//
//                     .-> dot -> dog -.
//        hit -> hot --+               +-> cog
//                     '-> lot -> log -'
//
// The ladders are never listed here, since there can be astronomically many. Each stage looks at a
// word's neighbours at most once from each side, so the time follows the size of the graph.
//
// Why two ends? Each level is several times as large as the one before, so two searches of half the
// depth reach far fewer words than one of the whole depth.
//
// THE INVARIANT. Let the sides have grown to depths a and b. Until they meet:
//
//   - each side holds exactly the words within its depth of its end, with their true distances;
//   - no ladder has a + b steps or fewer. If one had, one of its words would lie within a steps of
//     the start and b of the goal, and so be on both sides.
//
// Now one side grows to depth a + 1 and reaches a word that the other side holds at depth d. That
// makes a ladder of a + 1 + d steps, where d <= b. By the invariant it has more than a + b, so
// d = b. Hence the first meeting gives the shortest length, and every meeting word is on the last
// level of both sides. Each shortest ladder has one of them at step a + 1, so to have *all* the
// ladders, that level must be finished.
//
// Nothing above depends on which side grows, so it is always the one with the smaller last level.
#pragma once

#include <functional>
#include <optional>

#include "graph/neighbors.hpp"
#include "search/dag.hpp"
#include "search/labels.hpp"
#include "work_meter.hpp"

namespace wordladder::detail {

// For each place between the ends, the words that some shortest ladder has there.
using Layers = std::vector<std::vector<WordId>>;

// Says whether a word may stand between the ends. If empty, every word may.
using WordFilter = std::function<bool(WordId)>;

// Its tables are kept from one search to the next. Keep one for each thread.
class ShortestSearch {
 public:
  explicit ShortestSearch(const WordGraph& graph)
      : from_start_{{graph, Moves(), 0}}, from_goal_{{graph, Moves(), 0}} {}

  // Chooses the graph to search. The goal's side follows each move backward.
  void select(Moves moves, std::size_t letters) {
    from_start_.neighbors.select(moves, letters);
    from_goal_.neighbors.select(reversed(moves), letters);
  }

  // The number of words in a shortest ladder, or 0. The ends must differ, and need not be listed.
  int length(const Term& start, const Term& goal, const WordFilter& usable, WorkMeter& meter) {
    return meet(start, goal, usable, Until::first_meeting, meter);
  }

  // The words between the ends of all the shortest ladders, for `link`; nothing if there is none.
  std::optional<Layers> layers(const Term& start, const Term& goal, const WordFilter& usable,
                               WorkMeter& meter) {
    const int length = meet(start, goal, usable, Until::end_of_level, meter);
    if (length == 0) return std::nullopt;
    if (length == 2) return Layers();

    Layers between = trace_back(from_start_, from_goal_.neighbors, meter);
    std::reverse(between.begin(), between.end());
    between.pop_back();  // The meeting words begin the other half too.
    for (auto& layer : trace_back(from_goal_, from_start_.neighbors, meter)) {
      between.push_back(std::move(layer));
    }
    assert(static_cast<int>(between.size()) + 2 == length);
    return between;
  }

  // STAGE 3. Builds the DAG from the goal up, so that each word's successors already have nodes.
  Dag link(const Layers& between, WorkMeter& meter) {
    using Nodes = std::vector<Dag::Node>;
    Neighbors& neighbors = from_start_.neighbors;
    Labels& node_below = from_start_.depths;  // The search is over, so its table is free.
    Dag dag(Dag::Order::by_node);
    Nodes below{dag.add(Dag::kEnd, {})};
    Nodes successors;
    std::vector<Nodes> shared;
    const auto add_if_below = [&](Nodes& nodes, WordId word) {
      if (node_below.has(word)) nodes.push_back(node_below[word]);
    };
    const auto add_shared = [&](Nodes& nodes, Nodes& common) { dag.share(common, nodes); };

    for (auto layer = between.rbegin(); layer != between.rend(); ++layer) {
      neighbors.restart();
      Nodes here;
      here.reserve(layer->size());
      for (const WordId word : neighbors.words().sorted(*layer)) {  // The ladders' order.
        // Every word leads on, so a lone node below needs no look-up. The goal is such a node.
        successors.assign(below.size() == 1 ? 1 : 0, below.front());
        if (successors.empty()) neighbors.fold(word, successors, shared, add_if_below, add_shared);
        assert(!successors.empty() && "stage 2 leaves no dead end");
        here.push_back(dag.add(word, successors));
        meter.add(1 + successors.size());
      }
      below = std::move(here);
      node_below.reset(neighbors.range());
      for (const Dag::Node node : below) node_below.add(dag.word(node), node);
    }
    dag.add(Dag::kEnd, below);  // The start leads to the whole first layer.
    return dag;
  }

 private:
  enum class Until { first_meeting, end_of_level };

  // A breadth-first search from one end.
  struct Side {
    Neighbors neighbors;
    Labels depths;  // Each word's steps from this end, and the words in the order reached.
    std::uint32_t depth = 0;
    std::size_t level_start = 0;

    [[nodiscard]] std::span<const WordId> last_level() const {
      return depths.words().subspan(level_start);
    }

    // Opens the next level, and returns the one before it.
    std::span<const WordId> deepen() {
      const std::span<const WordId> level = last_level();
      level_start = depths.words().size();
      ++depth;
      return level;
    }
  };

  // STAGE 1. Returns the length, and leaves the meeting words in `met_`.
  int meet(const Term& start, const Term& goal, const WordFilter& usable, Until until,
           WorkMeter& meter) {
    assert(start != goal);
    // An end that is not listed is on neither side, so a ladder of one step is found apart.
    if (is_move(start.spelling, goal.spelling, from_start_.neighbors.moves())) return 2;

    met_.clear();
    const auto reach = [&](Side& side, const Side& other, WordId word) {
      if (side.depths.has(word) || (usable && !usable(word))) return;
      side.depths.add(word, side.depth);
      if (!other.depths.has(word)) return;
      assert(other.depths[word] == other.depth && "by the invariant, d = b");
      met_.push_back(word);
    };

    // Each end's neighbours are its first level. From there on, every word is a listed one.
    begin_at(start, from_start_);
    begin_at(goal, from_goal_);
    from_start_.deepen();
    for (const WordId word : from_start_.neighbors.of(start)) reach(from_start_, from_goal_, word);
    from_goal_.deepen();
    for (const WordId word : from_goal_.neighbors.of(goal)) reach(from_goal_, from_start_, word);

    while (met_.empty()) {
      const bool forward = from_start_.last_level().size() <= from_goal_.last_level().size();
      Side& side = forward ? from_start_ : from_goal_;
      const Side& other = forward ? from_goal_ : from_start_;
      // This side has every word that it can reach, and none is on the other.
      if (side.last_level().empty()) return 0;

      for (const WordId word : side.deepen()) {
        meter.add(
            1 + side.neighbors.for_each_new(word, [&](WordId next) { reach(side, other, next); }));
        if (until == Until::first_meeting && !met_.empty()) break;
      }
    }
    return static_cast<int>(from_start_.depth + from_goal_.depth) + 1;
  }

  static void begin_at(const Term& end, Side& side) {
    side.neighbors.restart();
    side.depths.reset(side.neighbors.range());
    side.level_start = side.depth = 0;
    if (end.listed()) side.depths.add(end.id, 0);
  }

  // STAGE 2. Returns the layers from the meeting words to `side`'s end, which is left out.
  //
  // A word at depth d is on a shortest ladder just if it is next to such a word at depth d + 1.
  // `homeward` follows moves the other way from `side`.
  Layers trace_back(Side& side, Neighbors& homeward, WorkMeter& meter) const {
    Layers half{met_};
    for (std::uint32_t depth = side.depth - 1; depth > 0; --depth) {
      std::vector<WordId> nearer;
      homeward.restart();
      for (const WordId word : half.back()) {
        meter.add(1 + homeward.for_each_new(word, [&](WordId before) {
          if (side.depths[before] != depth) return;
          side.depths.erase(before);  // So that it is kept only once.
          nearer.push_back(before);
        }));
      }
      assert(!nearer.empty() && "every word was reached from the level before");
      half.push_back(std::move(nearer));
    }
    return half;
  }

  Side from_start_;
  Side from_goal_;
  std::vector<WordId> met_;
};

}  // namespace wordladder::detail
