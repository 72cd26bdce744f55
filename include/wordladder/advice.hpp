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

/// Says in one sentence why a query has no ladder. Call it only for such a query.
std::string explain_no_ladder(const Dictionary& dictionary, std::string_view from,
                              std::string_view to, const Rules& rules = {});

/// Suggests up to five listed words that are one slip of typing away from `word`. None of them has
/// a `Mark`. Words that differ only in accents or special letters come first, as `père` does for
/// `pere` and `grün` for `gruen`. In a ready list, everyday words with two letters swapped come
/// next. The rest follow, most familiar first.
std::vector<std::string> near_spellings(const Dictionary& dictionary, std::string_view word);

/// Whether an end that is not listed is likely to be a slip of typing. It is if the list has over
/// 500 words or a known language. An exercise's short list often lacks its ends.
bool expects_listed_words(const Dictionary& dictionary);

/// What to tell someone who typed a word that is not listed.
struct Unlisted {
  std::string word;                      ///< Normalised.
  std::vector<std::string> meant;        ///< What `near_spellings` suggests.
  std::optional<Vocabulary> vocabulary;  ///< The smallest larger vocabulary that has the word.
  Mark left_out_as = Mark::none;         ///< Its mark, if that is why it was left out.
  /// The word is offensive, so it counts as listed only where a caller names it.
  bool withheld = false;

  /// Says why the word is not listed. The message leaves out `meant`.
  [[nodiscard]] Message reason() const;
};

/// Explains why `word` is not listed, or returns nothing if it is. Given a dictionary, it can name
/// a larger vocabulary only for a ready list. Given `lists`, it can for a user's ranked list too,
/// but it takes that list's suggestions only from the words of `WordLists::around`.
std::optional<Unlisted> explain_unlisted(const Dictionary& dictionary, std::string_view word);
std::optional<Unlisted> explain_unlisted(const WordLists& lists, std::string_view word,
                                         Moves moves = {});

/// Checks a word that is to be a puzzle's end. If no vocabulary of the ready list has it, returns a
/// message that refuses it and suggests what was meant. Returns nothing for any other word, and for
/// a dictionary without a ready list.
std::optional<Message> unknown_end(const Dictionary& dictionary, std::string_view word);

/// Offers an easier ladder when `found.most_familiar()` passes through a word that is not everyday.
/// The result is the shortest ladder whose words between the ends are all everyday and unmarked. It
/// is empty if none is needed or none exists, or if `rules`, which gave `found`, ask for anything
/// but the shortest ladders.
Ladder everyday_instead(const Ladders& found, const Rules& rules = {});

/// A change to the query that has been tried, and gives a ladder.
struct Remedy {
  /// What to change, as the command line names it: "vocabulary", "moves", "steps", "pattern",
  /// "avoid", "via" or "require-listed".
  std::string option;
  std::string value;  ///< The option's new value. Empty means that the option should be left out.
  int length = 0;     ///< The length of the resulting ladder, in words.
};

/// Tries looser rules and larger vocabularies, and returns the changes that give a ladder.
/// `dictionary` should hold every word length. `larger` has the same list with larger vocabularies,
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

/// Gathers `explain_no_ladder`, `near_spellings` and `find_remedies`. It reads from `lists` only
/// the words that each of them needs.
Advice advise(const WordLists& lists, std::string_view from, std::string_view to,
              const Rules& rules = {});

/// The smallest larger vocabulary in which `check_ladder` finds `ladder` valid, if any.
std::optional<Vocabulary> vocabulary_that_accepts(
    const WordLists& lists, const std::vector<std::string>& ladder, Moves moves = {},
    RequireListed require_listed = RequireListed::none);

}  // namespace wordladder
