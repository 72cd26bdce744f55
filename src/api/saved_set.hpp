// Opens a saved set of puzzles together with the word list that the set itself names.
#pragma once

#include "api/translate.hpp"

namespace wordladder::api {

// Fills in what the request leaves unsaid from the language, vocabulary and rules of `saved`.
ReadOptions with_rules_of(const PuzzleSet& saved, const Request& request, ReadOptions options);

// Opens the set, and gives it the language that the request names, and its options of "opening".
OpenedPuzzles reopen(const Source& file, const Request& request, const Dictionary& dictionary,
                     const GlossaryMaker& glossary);

}  // namespace wordladder::api
