// Makes a failing case smaller.
#pragma once

#include <functional>

#include "wordladder/problem.hpp"

namespace wordladder::detail {

// Returns a part of `problem` that still fails, and from which no one word can go. It keeps at
// least one. `fails` is asked about each part once, and the result is the last for which it said
// yes.
Problem shrunk(Problem problem, const std::function<bool(const Problem&)>& fails);

}  // namespace wordladder::detail
