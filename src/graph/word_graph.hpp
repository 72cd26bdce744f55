// A lexicon with the indexes over it, each made when a query first needs it. `Neighbors` reads
// them.
#pragma once

#include "base/lock_free.hpp"
#include "graph/anagram_index.hpp"
#include "graph/change_index.hpp"
#include "graph/stored_edges.hpp"
#include "words/moves.hpp"

namespace wordladder::detail {

class WordGraph {
 public:
  explicit WordGraph(Lexicon words) : words_(std::move(words)), indexes_(words_.longest() + 1) {}

  [[nodiscard]] const Lexicon& words() const { return words_; }

 private:
  friend class Neighbors;

  struct Storage {
    Lazy<StoredEdges> edges;
    mutable std::atomic<std::size_t> lookups = 0;  // Those that stored edges would have spared.
  };

  struct Indexes {
    Lazy<ChangeIndex> changes;
    Lazy<AnagramIndex> anagrams;
    Lazy<MaskIndex> whole_words;
    std::array<Storage, 1 << kMoves.size()> storage;  // By set of moves.
  };

  const ChangeIndex& changes(const WordTable& table) const {
    return indexes_[table.letters].changes.get(
        [&] { return ChangeIndex(table, words_.packing(), cliques_); });
  }
  const AnagramIndex& anagrams(const WordTable& table) const {
    return indexes_[table.letters].anagrams.get(
        [&] { return AnagramIndex(table, words_.packing(), cliques_); });
  }
  const MaskIndex& whole_words(const WordTable& table) const {
    return indexes_[table.letters].whole_words.get(
        [&] { return MaskIndex::of_whole_words(table); });
  }

  Lexicon words_;
  std::vector<Indexes> indexes_;  // By length; 0 is for graphs of all lengths.
  mutable CliqueCounter cliques_ = 0;
};

}  // namespace wordladder::detail
