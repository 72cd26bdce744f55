// The parts of `solve`.
#pragma once

#include "lists.hpp"
#include "output.hpp"

namespace wordladder::cli {

ExitCode solve_pair_file(const Arguments& arguments, const Rules& rules, const Selection& selection,
                         Output& output);

// Says why there is no ladder and, if `with_advice`, what would help.
void tell_no_ladder(Lists& lists, const Dictionary& dictionary, const std::string& from,
                    const std::string& to, const Rules& rules, bool with_advice);

}  // namespace wordladder::cli
