// The parts of `solve`.
#pragma once

#include "lists.hpp"
#include "output.hpp"

namespace wordladder::cli {

ExitCode solve_pair_file(const Arguments& arguments, const Rules& rules, const Selection& selection,
                         Output& output);

}  // namespace wordladder::cli
