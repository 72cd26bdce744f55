// What a hint says of a way to the target.
#pragma once

#include "wordladder/game.hpp"

namespace wordladder::detail {

// `way` starts at the player's word. The hint has no clue yet.
Hint hint_along(const Ladder& way, HintLevel level, Moves moves, const Folding& folding);

}  // namespace wordladder::detail
