// How the indexes and the stored edges hand over a word's neighbours. Only `Neighbors` reads this.
//
// Words that agree in all but one position are all neighbours of each other, as are anagrams: they
// form a clique. A large one is handed over whole, so that a search opens it once and not once for
// each member. That keeps a clique of 20,000 words from costing 400 million edges.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "words/lexicon.hpp"

namespace wordladder::detail {

inline constexpr std::size_t kLargeClique = 16;

struct Clique {
  std::uint32_t id;                 // Small, and unique within its graph.
  std::span<const WordId> members;  // Includes the word that was asked about, if that is listed.
};

// No neighbour appears twice.
struct Links {
  std::span<const WordId> words;
  std::span<const Clique> cliques;
};

struct LinkBuffer {
  std::vector<WordId> words;
  std::vector<Clique> cliques;

  void clear() {
    words.clear();
    cliques.clear();
  }
};

// Receives cliques of two or more words. Each edge is in one of them.
using TakeClique = std::function<void(std::span<const WordId>)>;

}  // namespace wordladder::detail
