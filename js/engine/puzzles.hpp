// A puzzle crosses to JavaScript in its stored form, and comes back as the fields of that.
#pragma once

#include "values.hpp"

namespace wordladder::js {

Puzzle puzzle_of(const Fields& stored);

}  // namespace wordladder::js
