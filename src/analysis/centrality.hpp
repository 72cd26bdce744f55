// The words that ladders depend on.
#pragma once

#include "analysis/components.hpp"

namespace wordladder::detail {

// For each word, the sum over unordered pairs of other words of the share of their shortest ladders
// that pass it. It is rounded to six places, so that words that are alike tie.
WordMap<double> betweenness(const Components& components, const Control& control);

// Each word whose loss splits its component, after the number of words that the largest piece
// loses.
std::vector<std::pair<std::size_t, WordId>> find_cut_words(const Components& components,
                                                           const Control& control);

}  // namespace wordladder::detail
