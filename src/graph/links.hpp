// How the indexes and the stored edges hand over a word's neighbours. Only `Neighbors` reads this.
//
// Words that agree in all but one position are all neighbours of each other, as are anagrams: they
// form a clique. A large one is handed over whole, so that a search opens it once and not once for
// each member. That keeps a clique of 20,000 words from costing 400 million edges.
#pragma once

#include <array>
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

// Gathers the cliques of a graph. Each edge is in one of them.
struct CliqueList {
  void add(std::span<const WordId> members) {
    if (members.size() == 2) {
      pairs.push_back({members[0], members[1]});
    } else if (members.size() > 2) {
      larger.push_back(static_cast<WordId>(members.size()));
      larger.insert(larger.end(), members.begin(), members.end());
      edges_in_larger += members.size() * (members.size() - 1) / 2;
    }
  }

  std::vector<std::array<WordId, 2>> pairs;  // Most cliques have just two members.
  std::vector<WordId> larger;                // Each one's size, then its members.
  std::uint64_t edges_in_larger = 0;
};

}  // namespace wordladder::detail
