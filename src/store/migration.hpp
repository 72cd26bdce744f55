// All that is known of the older stored forms. Each function takes the version that was stored.
//
// Versions 1 and 2 lack the vocabulary, the rules for letters and `kept`. They name a language only
// if it is not English.
#pragma once

#include "wordladder/puzzle.hpp"

namespace wordladder::detail {

// Fills in what can be told of the list and its rules: from the fingerprint, from the words, and
// from the dictionary that the set is opened with, if there is one.
void migrate(PuzzleSet& set, int version, const Dictionary* dictionary);

// Whether a set that still names no language may have come from the ready English list.
bool may_be_unnamed_english(const PuzzleSet& set, int version);

// Whether a solution counted as `kept` without saying so.
bool was_kept_for_its_clues(const Puzzle& puzzle, int version);

// A puzzle that names no difficulty has the one that its score stood for, on its version's scale.
Difficulty difficulty_of_stored(int score, int version);

}  // namespace wordladder::detail
