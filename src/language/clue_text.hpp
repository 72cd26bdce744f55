// Turns a user's definition into a clue: short, and without its answer.
#pragma once

#include "language/language.hpp"

namespace wordladder::detail {

inline constexpr std::size_t kMostClueWords = 10;

// The runs of letters and digits in `text`.
std::vector<std::string_view> words_in(std::string_view text);

// `text` with a blank for each form of `answer`, and for `answer` as a part of a compound.
std::string with_blanks(std::string_view text, const std::string& answer, const Language& language,
                        const Folding& folding);

// As many of the clauses of `text` as fit in `most_words`. If the first does not, it is cut off.
std::string shortened(std::string_view text, std::size_t most_words);

std::string capitalised(std::string_view text);

}  // namespace wordladder::detail
