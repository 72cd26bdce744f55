// Turns a definition into a clue: short, and without its answer.
#pragma once

#include "language/language.hpp"

namespace wordladder::detail {

inline constexpr std::size_t kMostClueWords = 10;

// The runs of letters and digits in `text`.
std::vector<std::string_view> words_in(std::string_view text);

// `text` with a blank for each form of `answer`, and for `answer` as a part of a compound.
std::string with_blanks(std::string_view text, const std::string& answer, const Language& language,
                        const Folding& folding);

// The longest start of `text` that has at most `most_words` and reads as a whole phrase, without
// asides in brackets. Empty if there is none.
std::string shortened(std::string_view text, std::size_t most_words);

// The first words of `text`, for when it cannot be shortened well.
std::string cut_off(std::string_view text, std::size_t most_words);

// The key of the phrase that names an English form, such as "plural".
std::string_view kind_of_form(std::string_view form, std::string_view part_of_speech);

std::string capitalised(std::string_view text);

}  // namespace wordladder::detail
