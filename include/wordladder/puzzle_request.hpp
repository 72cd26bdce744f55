// Setting puzzles: at random, from one's own pairs or words, on a theme, or for a date.
//
//     const auto english = wordladder::Dictionary::english(wordladder::Vocabulary::large);
//     wordladder::make_puzzles(english, {.number = 6, .theme = "animals", .clues = Glossary()});
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "wordladder/control.hpp"
#include "wordladder/glossary.hpp"
#include "wordladder/puzzle.hpp"
#include "wordladder/source.hpp"

namespace wordladder {

/// One number, as in `4`, or all from `least` to `most`, as in `Range(4, 6)`.
struct Range {
  constexpr Range(int only) : least(only), most(only) {}  // NOLINT(google-explicit-constructor)
  constexpr Range(int first, int last) : least(first), most(last) {}

  [[nodiscard]] constexpr bool holds(int number) const { return least <= number && number <= most; }
  friend bool operator==(const Range&, const Range&) = default;

  int least;
  int most;
};

/// One step more than there are letters, up to 5. If the list has too few such puzzles, it is the
/// nearest number of steps that gives enough.
inline constexpr Range kAutoSteps(-1);

/// One difficulty or several. None means any.
struct Difficulties : std::vector<Difficulty> {
  using vector::vector;
  Difficulties(Difficulty only) : vector{only} {}  // NOLINT(google-explicit-constructor)
};

/// The options of `wordladder generate`. What is left empty is chosen to suit, so a plain request
/// gives one puzzle of 4 letters and 5 steps. A set is spread evenly over any ranges and
/// difficulties.
struct PuzzleRequest {
  std::optional<Range> letters;  ///< In the first word; in a chain, in every word.
  std::optional<Range> steps;
  std::optional<std::size_t> number;
  std::string from;     ///< The first word of every puzzle.
  std::string to;       ///< The last. With `from`, it is one of `pairs`.
  bool unique = false;  ///< Exactly one shortest ladder.
  Difficulties difficulty;
  std::uint64_t seed = 0;  ///< Within one release, it gives the same puzzles on every platform.
  Moves moves;
  bool allow_offensive = false;  ///< Marked words may appear.
  Control control;

  /// The search for each puzzle is cut short after about this many tries. 0 means never.
  std::uint64_t effort = 20'000'000;

  /// Pairs or whole ladders, or a file with one on each line. A ladder is checked and kept. A pair
  /// gets a ladder in familiar words: the shortest, or one of `steps`.
  std::variant<std::monostate, std::vector<Ladder>, Source> pairs;

  /// Ends that belong together: the name of one of `themes()`, or a list of words.
  std::variant<std::monostate, std::string, Source> theme;

  /// Words to work into as few ladders as will hold them, or into `number`.
  std::optional<Source> practice;

  /// The daily puzzle of a day such as "2027-01-31".
  std::string date;

  /// With `date`, a calendar of so many days. No pair repeats, a day's puzzle does not depend on
  /// the range, and excluding a word changes only the days whose solutions held it.
  std::optional<std::size_t> days;

  /// If given, each word gets a clue from it, or from the definitions in `theme` or `practice`.
  std::optional<Glossary> clues;

  std::string title;            ///< Of the worksheet.
  bool skip_bad_lines = false;  ///< A bad line of `pairs` gets a note, and is not an error.

  /// Each ladder has exactly its `steps`, and need not be shortest. It repeats no word or base, and
  /// varies its moves. Without `steps` it has 10, or as many as the list allows.
  bool chain = false;

  /// Asks for phonics chains, in which each step changes, adds or removes one sound. Each entry is
  /// a grapheme such as "sh" or "a-e", or one of `stages()`. The command line and the bindings then
  /// add the moves `add` and `remove`, unless moves are given.
  std::vector<std::string> taught{};
  std::string focus{};  ///< A grapheme that at least a third of each chain's words have.
  std::vector<std::string> shape{};  ///< The words' consonant and vowel sounds, as in "CCVC".

  /// English words keep to this spelling, or else to the dictionary's. With neither, and for a
  /// `date`, they are those that both countries spell alike.
  std::optional<Country> spelling{};

  bool rising = false;      ///< The set is in order of score, lowest first.
  bool with_words = false;  ///< The set has its `words`.

  /// Each puzzle has clues and a `scramble`, and only one order of its words makes a ladder. A
  /// given ladder with several orders gets a note instead.
  bool scramble = false;
};

/// As many puzzles as are asked for, or as can be found. No generated pair repeats. What
/// could not be done is in the set's `notes` and `left_out`. Throws `Error` for fields that do not
/// go together, for a given ladder that is not valid, and if the effort runs out before the first
/// puzzle is found.
PuzzleSet make_puzzles(const Dictionary& dictionary, const PuzzleRequest& request = {});

struct PuzzleSize {
  std::size_t letters = 0;
  int steps = 0;

  friend bool operator==(const PuzzleSize&, const PuzzleSize&) = default;
};

/// For a request that gave too few puzzles, up to three other sizes that were tried and give
/// enough. First comes the nearest with the same letters that a brief search finds. Empty for given
/// pairs, practice words and chains, which set their own sizes.
std::vector<PuzzleSize> sizes_that_fit(const Dictionary& dictionary, const PuzzleRequest& request);

struct Theme {
  std::string name;   ///< "body"
  std::string title;  ///< "The body"
};

/// The ready themes of a language, by name.
std::vector<Theme> themes(std::string_view language = "en");

struct Stage {
  std::string name;                    ///< "digraphs"
  std::vector<std::string> graphemes;  ///< Those that it adds to the stages before it.
};

/// The stages of English phonics, in their order of teaching.
std::vector<Stage> stages();

}  // namespace wordladder
