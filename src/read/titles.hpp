// Tells the titles and the header at the top of a list from its entries.
#pragma once

#include <cstddef>

#include "read/layout.hpp"
#include "read/sample.hpp"

namespace wordladder::detail {

// How many lines might be a title. They get no say in the list's shape.
std::size_t count_possible_titles(Sample sample);

// How many lines are, given the shape that the rest has.
std::size_t count_titles(Sample sample, const Layout& layout);

// Whether the first line of a one-entry-a-line list is a header or a count. May add a note.
bool starts_with_lone_header(Sample sample, const Input& input, Layout& layout);

}  // namespace wordladder::detail
