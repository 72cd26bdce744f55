// Opens a saved set of puzzles together with the word list that the set itself names.
#pragma once

#include "api/translate.hpp"

namespace wordladder::api {

// Fills in what the request leaves unsaid from the language, vocabulary and rules of `saved`.
ReadOptions with_rules_of(const PuzzleSet& saved, const Request& request, ReadOptions options);

// Opens the set, and gives it the language that the request names, and its options of "opening".
OpenedPuzzles reopen(const Source& file, const Request& request, const Dictionary& dictionary,
                     const GlossaryMaker& glossary);

// The place in `set` of the puzzle that the option "puzzle" names, or of the first.
std::size_t chosen_place(const Request& request, const PuzzleSet& set);

}  // namespace wordladder::api
