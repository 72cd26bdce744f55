// The languages that have a ready word list, and what they know of a word.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/error.hpp"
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

/// Whose way of spelling English: `color` or `colour`.
enum class Country { us, uk };

constexpr std::string_view to_string(Country country) {
  return country == Country::us ? "us" : "uk";
}

/// Throws `Error` for any name but "us" and "uk".
inline Country parse_country(std::string_view name) {
  if (name != "us" && name != "uk") throw Error(in_quotes(name) + " is neither us nor uk.");
  return name == "us" ? Country::us : Country::uk;
}

/// Returns the codes of the installed languages, sorted. "en" is built in, and each of the others
/// is a file. If `WORDLADDER_DATA` is set, only that folder is searched. Otherwise the search is
/// beside the program, and then where the library was installed.
std::vector<std::string> languages();

/// Adds to `folding` the way that the language's word games treat accents: Spanish drops them all
/// but keeps `ñ`. Throws `Error`, which says what to install, if `language` is not one of
/// `languages()`.
Folding folding_of(std::string_view language, Folding folding = {});

/// Turns a word as it is played into the word as it is written: `guia` into `guía`.
using Writing = std::function<std::string(std::string_view)>;

/// Empty if the language's words are played as they are written, or if no language is named.
Writing writing_of(std::string_view language);

}  // namespace wordladder
