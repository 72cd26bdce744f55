// The languages that have a ready word list, and what they know of a word.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wordladder/text.hpp"

namespace wordladder {

/// How unfit a word is to be shown unasked, judged by all its well-known senses. Each value is
/// worse than the one before.
enum class Mark {
  none,
  unsuitable,  ///< Unfit for a family or a classroom: sex, drugs, cruelty, insults, the lavatory.
  offensive,   ///< A slur or an obscenity.
};

/// "", "unsuitable" or "offensive".
std::string_view to_string(Mark mark);

/// Returns the codes of the installed languages, sorted. "en" is built in, and each of the others
/// is a file. If `WORDLADDER_DATA` is set, only that folder is searched. Otherwise the search is
/// beside the program, and then where the library was installed.
std::vector<std::string> languages();

/// Adds to `folding` the way that the language's word games treat accents: Spanish drops them all
/// but keeps `ñ`. Throws `Error`, which says what to install, if `language` is not one of
/// `languages()`.
Folding folding_of(std::string_view language, Folding folding = {});

}  // namespace wordladder
