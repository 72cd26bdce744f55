// Questions about the whole word graph, in which words are joined when they are one move apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/control.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

/// Each word length is a graph of its own, unless the moves can resize a word. Then there is one.
struct GraphOptions {
  std::size_t letters = 0;  ///< Selects the graph of one word length; 0 selects every graph.
  Moves moves;
  Control control;
};

struct GraphStats {
  struct Longest {
    int length = 0;  ///< In words. It is 1 if no two words are joined, and 0 if it was not sought.
    std::string from;
    std::string to;  ///< If several pairs need this length, this is the first in order.
  };

  std::size_t letters = 0;  ///< 0 for a graph of all lengths.
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;  ///< An isolated word counts as a component.
  std::uint64_t largest_component = 0;
  std::uint64_t isolated = 0;
  std::uint64_t max_degree = 0;
  Longest longest;  ///< The longest shortest ladder in any component. It is exact.

  /// `histogram[n]` is the number of unordered pairs of different words whose shortest ladder has n
  /// words. It is empty unless `with_histogram` was given.
  std::vector<std::uint64_t> histogram;
};

/// Returns the figures of each graph. The longest ladder can take far longer than all the rest. It
/// throws `Error` if the moves are one-way, and so does every function from here to `cut_words`.
std::vector<GraphStats> graph_stats(const Dictionary& dictionary, const GraphOptions& options = {},
                                    bool with_histogram = false, bool with_longest = true);

/// Visits each graph's components, largest first, each in code-point order.
void for_each_component(const Dictionary& dictionary, const GraphOptions& options,
                        const std::function<void(const std::vector<std::string>&)>& visit);

/// Visits every unordered pair whose shortest ladder is as long as any in its graph.
void for_each_longest_pair(const Dictionary& dictionary, const GraphOptions& options,
                           const std::function<void(const GraphStats::Longest&)>& visit);

/// Visits, in order, every unordered pair whose shortest ladder changes each letter exactly once,
/// as from "cold" to "warm". Throws `Error` for any moves but the classic one.
void for_each_ideal_pair(const Dictionary& dictionary, const GraphOptions& options,
                         const std::function<void(const std::string&, const std::string&)>& visit);

struct Hub {
  std::string word;
  std::size_t degree = 0;
};

/// Returns up to `most` words, those with the most neighbours first.
std::vector<Hub> best_connected(const Dictionary& dictionary, const GraphOptions& options,
                                std::size_t most);

struct CentralWord {
  std::string word;
  /// The word's betweenness, to six places. Each unordered pair of other words adds the share of
  /// its shortest ladders that pass through this word.
  double score = 0;
};

/// Returns up to `most` words, highest score first. It is slow, since it searches from every word.
std::vector<CentralWord> most_central(const Dictionary& dictionary,
                                      const GraphOptions& options = {},
                                      std::size_t most = SIZE_MAX);

struct CutWord {
  std::string word;
  /// How many words its removal would cut off from the largest remaining piece.
  std::size_t cut_off = 0;
};

/// Returns up to `most` words whose removal would split a component, largest `cut_off` first.
std::vector<CutWord> cut_words(const Dictionary& dictionary, const GraphOptions& options = {},
                               std::size_t most = SIZE_MAX);

/// Returns the words at each number of steps from `word`, each level in code-point order. Level 0
/// holds only `word`, which need not be listed. This function, `neighborhood` and
/// `for_each_signpost` do not use `options.letters`.
std::vector<std::vector<std::string>> explore(const Dictionary& dictionary, std::string_view word,
                                              const GraphOptions& options = {});

/// Returns the words up to `radius` steps from `word`, with the moves that lead outward. Throws
/// `Error` if there are more than `kMaxPictureWords`.
LayeredGraph neighborhood(const Dictionary& dictionary, std::string_view word, std::size_t radius,
                          const GraphOptions& options = {});

struct Signpost {
  std::string word;
  int steps = 0;  ///< The distance to the target.

  /// The word to play next; empty at the target. It starts the shortest route whose rarest word is
  /// most familiar.
  std::string next;
};

/// Visits every word that can reach `target`, nearest first: the table that a game needs for hints.
void for_each_signpost(const Dictionary& dictionary, std::string_view target,
                       const GraphOptions& options,
                       const std::function<void(const Signpost&)>& visit);

/// Visits every word, then every edge. A two-way edge is visited once, and a one-way edge in its
/// own direction. A listed word in `component_of` limits the walk to that word's component.
void walk_graph(const Dictionary& dictionary, const GraphOptions& options,
                std::string_view component_of,
                const std::function<void(const std::string&)>& visit_word,
                const std::function<void(const std::string&, const std::string&)>& visit_edge);

}  // namespace wordladder
