// Makes up word lists whose graphs have a given shape. Each has both its ends in its list.
#pragma once

#include "wordladder/problem.hpp"
#include "wordladder/random.hpp"

namespace wordladder::detail {

// One ladder through all the words.
Problem chain_of(std::size_t words, Random& random);

// Each diamond is two ways round to the same word, and so doubles the number of ladders.
Problem chain_of_diamonds(std::size_t diamonds, Random& random);

// One ladder, and beside it a chain of diamonds that leads from the start to nowhere.
//
// The end has no such chain. Judges accept a search that records each word's parents and reads them
// back from the end, and one that grows from both ends, and so must these cases.
Problem dead_ends(std::size_t diamonds, Random& random);

// A long ladder with branches all along it, so that a search from either end visits nearly every
// word. The words start alike, which makes comparing two of them as slow as it can be.
Problem tree_of(std::size_t words, std::size_t letters, Random& random);

struct RandomShape {
  std::size_t words = 0;
  std::size_t letters = 0;
  std::size_t alphabet = 0;
  int pairs_tried = 8;  // Of these, the ends are those with the longest and the most ladders.
};

Problem random_list(const RandomShape& shape, Random& random);

template <class Sequence>
void shuffle_with(Random& random, Sequence& items) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

}  // namespace wordladder::detail
