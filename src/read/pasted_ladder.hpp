// Reads a ladder as people paste it: with arrows, commas, line breaks or numbered steps.
#pragma once

#include "read/top.hpp"
#include "wordladder/game.hpp"

namespace wordladder::detail {

// All the words of `text`, in order.
Ladder rungs_in(std::string_view text);

Top top_of_ladder(const Input& input);

// The words below `top`: a table's column of words, or else all of them.
Ladder ladder_below(const Top& top, const Input& input);

bool follows(const std::string& word, const std::string& next);
bool is_chain(const Ladder& words);

// Whether most of the words are one move from the word before, as they are not in a title.
bool is_like_a_ladder(const Ladder& words);

// Without `Output:` as a judge shows it, or `ladders =` as a program has it.
std::string_view without_label(std::string_view text);

// One ladder or several. Empty if the text has none, and does not say that there are none.
std::optional<std::vector<Ladder>> ladders_in(Input input, Several several);

}  // namespace wordladder::detail
