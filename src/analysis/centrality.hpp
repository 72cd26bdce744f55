// The words that ladders depend on.
#pragma once

#include "analysis/components.hpp"

namespace wordladder::detail {

// Scores each word. Every unordered pair of other words adds the share of its shortest ladders that
// pass through the word. Scores are rounded to six places, so that words in like positions tie.
WordMap<double> betweenness(const Components& components, const Control& control);

// Returns each word whose removal splits its component, paired with the number of words that this
// cuts off from the largest piece.
std::vector<std::pair<std::size_t, WordId>> find_cut_words(const Components& components,
                                                           const Control& control);

}  // namespace wordladder::detail
