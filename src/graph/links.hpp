// The moves out of one word.
//
// Words that agree in all but one position are all neighbours of each other, as are anagrams. A
// large such group is handed over whole, so that a search opens it once and not once for each
// member. That keeps a clique of 20,000 words from costing 400 million edges.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "words/lexicon.hpp"

namespace wordladder::detail {

inline constexpr std::size_t kLargeClique = 16;

struct Clique {
  std::uint32_t id;                 // Small, and unique within its graph.
  std::span<const WordId> members;  // Ascending. May include the word that was asked about.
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

  void flatten() {
    for (const Clique& clique : cliques) {
      words.insert(words.end(), clique.members.begin(), clique.members.end());
    }
    cliques.clear();
  }
};

// Receives groups of two or more words that are all neighbours. Each edge is in one group.
using TakeClique = std::function<void(std::span<const WordId>)>;

enum class Direction { forward, backward };

}  // namespace wordladder::detail
