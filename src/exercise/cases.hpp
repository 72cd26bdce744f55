// What judging needs of the cases, beyond `make_cases`.
#pragma once

#include "wordladder/judge.hpp"

namespace wordladder::detail {

Ladders shortest_ladders_of(const Problem& problem);

// Whether the judges could set this part of a case. Fewer words can make more ladders.
bool is_within_constraints(const Problem& problem, Task task);

// Two calls for one process. Whatever the first leaves behind spoils the second, which is the
// judges' own example.
struct TwoCalls {
  Problem earlier;
  Case later;
};
TwoCalls two_calls(RequireListed rule);

}  // namespace wordladder::detail
