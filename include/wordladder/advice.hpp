// Why there is no ladder, and what would help.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wordladder/dictionary.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

/// One sentence, for a query that has no ladder.
std::string explain_no_ladder(const Dictionary& dictionary, std::string_view from,
                              std::string_view to, const Rules& rules = {});

/// Listed words one slip of typing away from `word`, most familiar first; at most five.
std::vector<std::string> near_spellings(const Dictionary& dictionary, std::string_view word);

/// A change to the query that has been tried, and gives a ladder.
struct Remedy {
  /// What to change, as the command line names it: "vocabulary", "moves", "steps", "pattern",
  /// "avoid", "via" or "require-listed".
  std::string option;
  std::string value;  ///< What to change it to; empty to drop it.
  int length = 0;     ///< Of the ladder that this gives, in words.
};

/// `dictionary` should hold every word length. `larger` are the same list with larger vocabularies,
/// smallest first.
std::vector<Remedy> find_remedies(
    const Dictionary& dictionary, std::string_view from, std::string_view to, const Rules& rules,
    const std::vector<std::pair<Vocabulary, Dictionary>>& larger = {});

}  // namespace wordladder
