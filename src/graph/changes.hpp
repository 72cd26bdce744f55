// Lists every pair of words that differ in one letter.
#pragma once

#include "graph/links.hpp"

namespace wordladder::detail {

void list_changes(const WordTable& table, Packing packing, CliqueList& cliques);

}  // namespace wordladder::detail
