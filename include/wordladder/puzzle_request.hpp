// Setting puzzles to order: from one's own pairs or words, on a theme, for a date, and with clues.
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

#include "wordladder/glossary.hpp"
#include "wordladder/puzzle.hpp"
#include "wordladder/source.hpp"

namespace wordladder {

/// What is left empty is chosen to suit. A plain request gives one puzzle of 4 letters and 5 steps.
struct PuzzleRequest {
  std::optional<std::size_t> letters;  ///< In the first word.
  std::optional<int> steps;
  std::optional<std::size_t> number;
  std::string from;  ///< The first word of every puzzle.
  std::string to;    ///< The last. With `from`, it is one of `pairs`.

  /// These seven are as in `PuzzleOptions`.
  bool unique = false;
  std::optional<Difficulty> difficulty;
  std::uint64_t seed = 0;
  Moves moves;
  bool allow_offensive = false;
  Control control;
  std::uint64_t effort = PuzzleOptions().effort;

  /// Pairs or whole ladders, or a file with one on each line. A ladder is checked and kept. A pair
  /// gets a ladder in familiar words: the shortest, or one of `steps`.
  std::variant<std::monostate, std::vector<Ladder>, Source> pairs;

  /// Ends that belong together: the name of one of `themes()`, or a list of words.
  std::variant<std::monostate, std::string, Source> theme;

  /// Words to work into as few ladders as will hold them, or into `number`.
  std::optional<Source> practice;

  /// The daily puzzle of a day such as "2027-01-31". It takes the place of `seed`.
  std::string date;

  /// With `date`, a calendar of so many days. No pair repeats, a day's puzzle does not depend on
  /// the range, and excluding a word changes only the days whose solutions held it.
  std::optional<std::size_t> days;

  /// If given, each word gets a clue from it, or from the definitions in `theme` or `practice`.
  std::optional<Glossary> clues;
};

/// As `generate_puzzles`. What could not be done is in the set's `notes` and `left_out`. Throws
/// `Error` for fields that do not go together, and for a given ladder that is not valid.
PuzzleSet make_puzzles(const Dictionary& dictionary, const PuzzleRequest& request = {});

struct PuzzleSize {
  std::size_t letters = 0;
  int steps = 0;

  friend bool operator==(const PuzzleSize&, const PuzzleSize&) = default;
};

/// For a request that gave too few puzzles, up to three other sizes that were tried and give
/// enough. First comes the nearest with the same letters that a brief search finds. Empty for given
/// pairs and practice words, which set their own sizes.
std::vector<PuzzleSize> sizes_that_fit(const Dictionary& dictionary, const PuzzleRequest& request);

struct Theme {
  std::string name;   ///< "body"
  std::string title;  ///< "The body"
};

/// The ready themes of a language, by name. Only English has any.
std::vector<Theme> themes(std::string_view language = "en");

}  // namespace wordladder
