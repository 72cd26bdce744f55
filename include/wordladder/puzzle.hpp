// Setting fair puzzles.
//
// A fair puzzle has everyday words at its ends. Its par is the true optimum over every word of the
// dictionary, and can be reached with everyday words alone, none of them marked. In
// a dictionary that knows nothing of familiarity, every word counts as everyday. In a ready list,
// no end is an inflected form.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/control.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/glossary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/message.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

/// By `Puzzle::score`: 0 or 1 is easy, 2 or 3 is medium, and more is hard.
enum class Difficulty { easy, medium, hard };

struct Puzzle {
  std::string from;
  std::string to;
  int par = 0;      ///< The fewest steps.
  Ladder solution;  ///< A familiar ladder of `par` steps; but see `kept` and `make_puzzle`.
  Count solutions;  ///< How many ladders have `par` steps.

  /// The steps beyond the number of edits that turn `from` into `to`, not counting those that a par
  /// above the number of letters forces on every puzzle of the size.
  int detours = 0;

  /// Points for detours, for having one solution and for needing less common words. docs/puzzles.md
  /// has the table.
  int score = 0;
  Difficulty difficulty = Difficulty::easy;

  /// The solution was given or made to order. It may be longer than par, or use unlisted words.
  bool kept = false;

  /// None, or one for each word of `solution`, which is empty where a word has no clue.
  std::vector<std::string> clues{};

  std::string date{};   ///< In a calendar: "2027-01-31".
  std::string theme{};  ///< What joins the ends of a daily puzzle, as a title; often empty.

  /// The steps of `solution`, or `par` if there is none.
  [[nodiscard]] int steps() const {
    return solution.empty() ? par : static_cast<int>(solution.size()) - 1;
  }

  /// False only for a puzzle that was stored as having no ladder.
  [[nodiscard]] bool solvable() const { return par > 0 || from == to; }
};

/// Puzzles, with the rules and the dictionary that they were set with.
struct PuzzleSet {
  Moves moves;
  std::string fingerprint;  ///< Of the dictionary in which the pars hold.
  std::vector<Puzzle> puzzles;
  Folding folding{};       ///< The dictionary's, which says what a letter is.
  bool complete = true;    ///< False if `PuzzleOptions::effort` ran out. It is not stored.
  std::string language{};  ///< The dictionary's.
  std::string title{};     ///< Of its worksheet. If empty, that has a plain one.

  /// What the setter should hear of. It is not stored, and nor is `left_out`.
  std::vector<Message> notes{};

  /// Each practice word that could not be used, or each given pair without a puzzle, as "FROM TO".
  std::vector<std::string> left_out{};

  std::optional<Vocabulary> vocabulary{};  ///< Of the ready list, if the dictionary had one.
  bool clean = false;                      ///< These two are as in `ReadOptions`.
  bool allow_offensive = false;
};

/// A set with no puzzles yet, which says what `dictionary` is.
PuzzleSet empty_set(const Dictionary& dictionary, Moves moves = {});

struct PuzzleOptions {
  std::size_t letters = 4;  ///< In the first word.
  int steps = 5;
  std::size_t number = 1;
  std::string from;     ///< If not empty, the first word of every puzzle.
  bool unique = false;  ///< Exactly one shortest ladder.
  std::optional<Difficulty> difficulty;
  std::uint64_t seed = 0;
  Moves moves;
  bool allow_offensive = false;
  Control control;

  /// The search for each puzzle is cut short after about this many tries. 0 means never.
  std::uint64_t effort = 20'000'000;
};

/// Up to `options.number` fair puzzles; fewer only if no more exist, or the set is not complete. No
/// pair repeats, in either direction. The same words and options give the same puzzles on every
/// platform. Throws `Error` if the effort runs out before the first is found. `make_puzzles` can
/// do this and more.
PuzzleSet generate_puzzles(const Dictionary& dictionary, const PuzzleOptions& options = {});

/// The seed for a date such as "2026-12-25", which gives the daily puzzle of a user's own list.
/// Throws `Error` for any other text. For the dailies of any list, see `PuzzleRequest::date`.
std::uint64_t seed_of_date(std::string_view date);

/// The puzzle for a given pair, fair or not. Empty if there is no ladder. Where par needs a marked
/// word, the solution is the shortest without one, or is empty.
std::optional<Puzzle> make_puzzle(const Dictionary& dictionary, std::string_view from,
                                  std::string_view to, Moves moves = {});

/// For a puzzle that was made or edited by hand. Throws `Error` if its clues, solution or date do
/// not go with the rest.
void require_well_formed(const Puzzle& puzzle);

/// Gives a clue to each word that lacks one, and adds a note where there is none to give.
void add_clues(PuzzleSet& set, const Glossary& glossary);

/// The stored form, which every later release can open.
std::string to_json(const PuzzleSet& set);

/// Reads what `to_json` wrote, without a word list. Each puzzle has the solution, par and clues
/// that the file gives it. Throws `Error` if the source is not a puzzle set.
PuzzleSet read_puzzles(const Source& source);

struct OpenedPuzzles {
  PuzzleSet set;
  std::vector<std::string> warnings;
};

/// The same, checked against the dictionary that it is to be used with. A solution that this does
/// not allow gets a warning. It throws `Error` instead where it must have been mistyped: the set
/// was made with this dictionary, and the puzzle is not `kept`. Another language throws too.
OpenedPuzzles open_puzzles(const Source& source, const Dictionary& dictionary);

/// "easy", "medium" or "hard". The parser throws `Error` for any other name.
std::string_view to_string(Difficulty difficulty);
Difficulty parse_difficulty(std::string_view name);

/// The same for a puzzle, or "unsolvable".
std::string_view difficulty_name(const Puzzle& puzzle);

}  // namespace wordladder
