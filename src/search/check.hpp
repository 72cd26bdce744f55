// Whether each word of a ladder may follow the one before.
#pragma once

#include <functional>

#include "wordladder/game.hpp"

namespace wordladder::detail {

// `ladder` is normalised. The verdict has no par.
Verdict check_steps(Ladder ladder, Moves moves, const Folding& folding,
                    const std::function<bool(const std::string&)>& is_word);

// Why `next` cannot follow `before`, which is empty for a first word; empty if it can.
std::string fault_of_step(const std::string& before, const std::string& next, Moves moves,
                          const Folding& folding, bool is_used, bool is_word);

}  // namespace wordladder::detail
