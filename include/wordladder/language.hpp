// The languages that have a ready word list, and what they know of a word.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wordladder/text.hpp"

namespace wordladder {

/// How unfit a word is to be shown unasked, in any of its well-known senses. Later is worse.
enum class Mark {
  none,
  unsuitable,  ///< For a family or a classroom: sex, drugs, cruelty, insults, the lavatory.
  offensive,   ///< A slur or an obscenity.
};

/// "", "unsuitable" or "offensive".
std::string_view to_string(Mark mark);

/// The codes of the languages that can be used here, in order. "en" is built in. Each of the others
/// is a file, which is looked for in the folder that `WORDLADDER_DATA` names, then beside the
/// program, then where the library was installed.
std::vector<std::string> languages();

/// `folding` with the habit of that language's word games added. Throws `Error`, which says what to
/// install, if `language` is not one of `languages()`.
Folding folding_of(std::string_view language, Folding folding = {});

}  // namespace wordladder
