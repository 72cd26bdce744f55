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
  std::size_t letters = 0;  ///< Only the graph of this length; 0 means every graph.
  Moves moves;
  Control control;
};

struct GraphStats {
  struct Longest {
    int length = 0;  ///< In words; 1 if no two words are joined.
    std::string from;
    std::string to;  ///< Of the pairs that need this length, the first.
  };

  std::size_t letters = 0;  ///< 0 for a graph of all lengths.
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;  ///< Isolated words count.
  std::uint64_t largest_component = 0;
  std::uint64_t isolated = 0;
  std::uint64_t max_degree = 0;
  Longest longest;  ///< The longest shortest ladder, exactly, over all components.

  /// If asked for: at each length in words, the number of unordered pairs of different words whose
  /// shortest ladder has that length.
  std::vector<std::uint64_t> histogram;
};

/// This and the five functions after it throw `Error` if the moves are one-way.
std::vector<GraphStats> graph_stats(const Dictionary& dictionary, const GraphOptions& options = {},
                                    bool with_histogram = false);

/// Visits each graph's components, largest first, each in code-point order.
void for_each_component(const Dictionary& dictionary, const GraphOptions& options,
                        const std::function<void(const std::vector<std::string>&)>& visit);

/// Visits every unordered pair that has its graph's longest shortest ladder.
void for_each_longest_pair(const Dictionary& dictionary, const GraphOptions& options,
                           const std::function<void(const GraphStats::Longest&)>& visit);

struct Hub {
  std::string word;
  std::size_t degree = 0;
};

/// The `most` words with the most neighbours, best first.
std::vector<Hub> best_connected(const Dictionary& dictionary, const GraphOptions& options,
                                std::size_t most);

struct CentralWord {
  std::string word;
  /// Betweenness, to six places: the sum, over unordered pairs of other words, of the share of
  /// their shortest ladders that pass this one.
  double score = 0;
};

/// The `most` words that ladders pass most, best first. It searches from every word.
std::vector<CentralWord> most_central(const Dictionary& dictionary,
                                      const GraphOptions& options = {},
                                      std::size_t most = SIZE_MAX);

struct CutWord {
  std::string word;
  std::size_t cut_off = 0;  ///< The words of its component that the largest piece left would lack.
};

/// The `most` words whose loss would split a component worst, worst first.
std::vector<CutWord> cut_words(const Dictionary& dictionary, const GraphOptions& options = {},
                               std::size_t most = SIZE_MAX);

/// The words at each number of steps from `word`, which stands alone at 0 and need not be listed.
/// Each level is in code-point order. `options.letters` is not used here or in the next two.
std::vector<std::vector<std::string>> explore(const Dictionary& dictionary, std::string_view word,
                                              const GraphOptions& options = {});

/// The words up to `radius` steps from `word`, with the moves that lead outward. Throws `Error`
/// past the limit for a picture.
LayeredGraph neighborhood(const Dictionary& dictionary, std::string_view word, std::size_t radius,
                          const GraphOptions& options = {});

struct Signpost {
  std::string word;
  int steps = 0;  ///< To the target.

  /// One step nearer; empty at the target. It starts the way on whose rarest word is most familiar.
  std::string next;
};

/// Visits every word that can reach `target`, nearest first: the table that a game needs for hints.
void for_each_signpost(const Dictionary& dictionary, std::string_view target,
                       const GraphOptions& options,
                       const std::function<void(const Signpost&)>& visit);

/// Visits every word, then every edge: once if the moves are two-way, else in its direction. If
/// `component_of` is not empty, visits only the words joined to that one, which must be listed.
void walk_graph(const Dictionary& dictionary, const GraphOptions& options,
                std::string_view component_of,
                const std::function<void(const std::string&)>& visit_word,
                const std::function<void(const std::string&, const std::string&)>& visit_edge);

}  // namespace wordladder
