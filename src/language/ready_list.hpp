// Brings what a language knows into a lexicon.
#pragma once

#include "language/language.hpp"
#include "language/origin.hpp"
#include "words/lexicon_builder.hpp"

namespace wordladder::detail {

inline Vocabulary ready_vocabulary(const ReadOptions& options) {
  return options.vocabulary.value_or(Vocabulary::standard);
}

// Adds the words that `options` ask for, and returns how many.
std::size_t add_ready_list(const Language& language, const ReadOptions& options,
                           LexiconBuilder& builder);

// Marks the words, whatever lists they came from, and drops the marked ones if `origin` is clean.
// Where the language is not known, a word that is coarse in any of several counts as offensive.
void apply_marks(const Origin& origin, Lexicon& words);

constexpr Country other_than(Country country) {
  return country == Country::us ? Country::uk : Country::us;
}

// Drops the words that only `country` spells so.
void drop_spellings_of(Country country, const Language& language, Lexicon& words);

}  // namespace wordladder::detail
