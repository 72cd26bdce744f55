// What a hint says of a way to the target.
#pragma once

#include "wordladder/game.hpp"

namespace wordladder::detail {

// `way` starts at the player's word. The hint has no clue yet.
Hint hint_along(const Ladder& way, HintLevel level, Moves moves, const Folding& folding);

// `make_hint`, for a ladder that is normalised and has been accepted.
std::optional<Hint> hint_after(const Dictionary& dictionary, const Ladder& ladder,
                               std::string_view target, const HintOptions& options);

}  // namespace wordladder::detail
