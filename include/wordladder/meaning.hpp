// One sense of a word.
#pragma once

#include <string>

#include "wordladder/language.hpp"

namespace wordladder {

struct Meaning {
  std::string word;            ///< The word that is defined: "goose", where "geese" was asked for.
  std::string part_of_speech;  ///< Such as "noun" or "adjective". A user's list may not say.
  std::string text;
  Mark mark = Mark::none;  ///< The mark of this sense alone. A clean word may have a marked sense.
  std::string list;        ///< The name of the user's list that gave it; empty if none did.
};

}  // namespace wordladder
