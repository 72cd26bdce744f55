// Brings what a language knows into a lexicon.
#pragma once

#include "language/language.hpp"
#include "words/lexicon_builder.hpp"

namespace wordladder::detail {

inline Vocabulary ready_vocabulary(const ReadOptions& options) {
  return options.vocabulary.value_or(Vocabulary::standard);
}

// Adds the words that `options` ask for, and returns how many.
std::size_t add_ready_list(const Language& language, const ReadOptions& options,
                           LexiconBuilder& builder);

// Whatever lists the words came from.
void apply_marks(const Language& language, Lexicon& words);

}  // namespace wordladder::detail
