// Picks the graphs that a whole-graph question is about.
#pragma once

#include <vector>

#include "analysis/distances.hpp"
#include "graph/word_graph.hpp"
#include "wordladder/analysis.hpp"

namespace wordladder::detail {

// The word length of each graph, or just 0 for a graph of all lengths. Throws for one-way moves.
std::vector<std::size_t> graph_lengths(const Lexicon& words, const GraphOptions& options);

inline Survey survey_of(const WordGraph& words, Moves moves, std::size_t letters,
                        const Control& control) {
  const BuiltGraph& graph = words.built(moves, letters, control);
  return {graph, Components(graph), moves == Moves() ? &words.words() : nullptr};
}

}  // namespace wordladder::detail
