// Why there is no ladder, and what would help.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/rules.hpp"
#include "wordladder/word_lists.hpp"

namespace wordladder {

/// One sentence, for a query that has no ladder.
std::string explain_no_ladder(const Dictionary& dictionary, std::string_view from,
                              std::string_view to, const Rules& rules = {});

/// Listed words one slip of typing away from `word`, most familiar first; at most five, and none
/// of them marked. First come any that were typed without their accents or special letters, as
/// `père` is in `pere` and `grün` in `gruen`. In a ready list, an everyday word with two letters
/// swapped is next.
std::vector<std::string> near_spellings(const Dictionary& dictionary, std::string_view word);

/// Whether an unlisted end is likely to be a slip. In the short list of an exercise it is not.
bool expects_listed_words(const Dictionary& dictionary);

/// What to tell someone who typed a word that is not listed.
struct Unlisted {
  std::string word;                      ///< Normalised.
  std::vector<std::string> meant;        ///< Its `near_spellings`.
  std::optional<Vocabulary> vocabulary;  ///< The smallest larger one that has it.
  Mark left_out_as = Mark::none;         ///< Its mark, if that is why it was left out.
  bool withheld = false;                 ///< It is offensive, so it counts only where it is named.

  /// Why it is not listed, without the spellings.
  [[nodiscard]] Message reason() const;
};

/// Empty if `word` is listed. A dictionary can look into the larger vocabularies of a ready list;
/// `lists` can into those of any list, but of a user's it reads only what `around` gives.
std::optional<Unlisted> explain_unlisted(const Dictionary& dictionary, std::string_view word);
std::optional<Unlisted> explain_unlisted(const WordLists& lists, std::string_view word,
                                         Moves moves = {});

/// For an end of a puzzle that no vocabulary of a ready list has, which is likely to be a slip: why
/// it is refused, and what may have been meant. Empty for any other word or list.
std::optional<Message> unknown_end(const Dictionary& dictionary, std::string_view word);

/// Where the most familiar of the shortest ladders that `rules` gave has a word that is not
/// everyday, the shortest ladder that has none, and no marked word. Otherwise it is empty.
Ladder everyday_instead(const Ladders& found, const Rules& rules = {});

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

/// All there is to tell someone whose query has no ladder.
struct Advice {
  struct Slip {
    std::string word;                ///< An end or a via word that is not listed.
    std::vector<std::string> meant;  ///< Its `near_spellings`; never empty.
  };

  std::string reason;
  std::vector<Slip> slips;
  std::vector<Remedy> remedies;
};

/// The three functions above, each on the words that it needs.
Advice advise(const WordLists& lists, std::string_view from, std::string_view to,
              const Rules& rules = {});

/// The smallest larger vocabulary in which `check_ladder` finds `ladder` valid, if any.
std::optional<Vocabulary> vocabulary_that_accepts(
    const WordLists& lists, const std::vector<std::string>& ladder, Moves moves = {},
    RequireListed require_listed = RequireListed::none);

}  // namespace wordladder
