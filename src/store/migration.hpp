// Versions 1 and 2 of the stored forms lack the vocabulary and the rules for letters, and name a
// language only if it is not English.
#pragma once

#include "wordladder/puzzle.hpp"

namespace wordladder::detail {

// Fills in what can be told of those: from the fingerprint, from the words, and from the dictionary
// that the set is opened with, if there is one.
void migrate_to_version_3(PuzzleSet& set, const Dictionary* dictionary);

}  // namespace wordladder::detail
