// Keeps slurs and obscenities out of what is shown unasked.
#pragma once

#include <string_view>

#include "wordladder/solver.hpp"

namespace wordladder::detail {

bool is_sensitive(const Dictionary& dictionary, std::string_view word);

// The most familiar shortest ladder with no sensitive word between its ends; empty if none.
Ladder decent_ladder(const Dictionary& dictionary, std::string_view from, std::string_view to,
                     Rules rules);

}  // namespace wordladder::detail
