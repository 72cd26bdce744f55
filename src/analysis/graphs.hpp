// The graphs that a question is about.
#pragma once

#include "dictionary/dictionary.hpp"
#include "graph/neighbors.hpp"
#include "wordladder/analysis.hpp"

namespace wordladder::detail {

// They come in the order of their words.
inline std::vector<Neighbors> graphs_of(const Dictionary& dictionary, const GraphOptions& options) {
  if (options.moves.resize() && options.letters != 0) {
    throw Error(Message{"needs-all-lengths"} +
                "with add and remove, words of all lengths form one graph. Leave out " +
                Setting{"letters"} + ".");
  }
  const Lexicon& words = words_of(dictionary);
  std::vector<Neighbors> graphs;
  for (WordId id = 0; id < words.size();) {
    const std::size_t letters = words.table_of(id).letters;
    const Neighbors graph(graph_of(dictionary), options.moves, letters);
    if (options.letters == 0 || options.letters == letters) graphs.push_back(graph);
    id = graph.range().end();
  }
  return graphs;
}

inline std::vector<Neighbors> two_way_graphs_of(const Dictionary& dictionary,
                                                const GraphOptions& options) {
  if (options.moves.two_way()) return graphs_of(dictionary, options);
  throw Error(std::string("with ") +
              (options.moves.add ? "add but not remove" : "remove but not add") +
              ", moves are one-way, so components and distances between pairs are not defined." +
              "\nAllow both add and remove, or neither.");
}

// The words of all those graphs.
inline WordRange range_of(const Dictionary& dictionary, const GraphOptions& options) {
  const Lexicon& words = words_of(dictionary);
  return options.letters == 0 ? words.all() : WordRange(words.table(options.letters));
}

}  // namespace wordladder::detail
