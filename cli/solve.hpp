// Declares the part of `solve` that answers a file of pairs.
#pragma once

#include "lists.hpp"
#include "output.hpp"

namespace wordladder::cli {

ExitCode solve_pair_file(const Arguments& arguments, const Rules& rules, const Selection& selection,
                         Output& output);

}  // namespace wordladder::cli
