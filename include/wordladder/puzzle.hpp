// Puzzles, sets of them, and their stored form. puzzle_request.hpp sets them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/dictionary.hpp"
#include "wordladder/glossary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/message.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

enum class Difficulty { easy, medium, hard };

struct Puzzle {
  std::string from;
  std::string to;
  int par = 0;      ///< The fewest steps, over every word of the dictionary.
  Ladder solution;  ///< The most familiar ladder of `par` steps, unless it is `kept`.
  Count solutions;  ///< How many ladders have `par` steps.

  /// The steps of the solution that take it no nearer to the spelling of `to`.
  int detours = 0;

  /// Higher is harder, whatever the size. docs/puzzles.md says what it counts.
  int score = 0;
  Difficulty difficulty = Difficulty::easy;  ///< It followed from the score when it was set.

  /// The solution was given, made to order, or goes round rare words. It may be longer than par.
  bool kept = false;

  /// None, or one for each word of `solution`, which is empty where a word has no clue.
  std::vector<std::string> clues{};

  std::string date{};   ///< In a calendar: "2027-01-31".
  std::string theme{};  ///< What joins the ends of a daily puzzle, as a title; often empty.
  std::string title{};  ///< The setter's own, for this ladder.

  /// Each word of `solution` as it is written, in a language whose games drop accents or capitals.
  std::vector<std::string> written{};

  /// In a phonics chain, the graphemes of each word of `solution`, and their sounds as a teacher
  /// writes them: `c a-e k` and `k ā k`.
  std::vector<std::vector<std::string>> graphemes{};
  std::vector<std::vector<std::string>> sounds{};

  /// The spelling words that the solution holds.
  std::vector<std::string> practice{};

  /// If the clues between the ends are shown out of order, these are their places in `solution`.
  std::vector<int> scramble{};

  /// The steps of `solution`, or `par` if there is none.
  [[nodiscard]] int steps() const {
    return solution.empty() ? par : static_cast<int>(solution.size()) - 1;
  }

  /// False only for a puzzle that was stored as having no ladder.
  [[nodiscard]] bool solvable() const { return par > 0 || from == to; }
};

/// What a game needs to run a set's puzzles without this library. Both are in code-point order.
struct LevelWords {
  std::vector<std::string> accepted;  ///< Every word that a player may use, offensive ones too.
  std::vector<std::string> hints;     ///< Those that are fit to show her.
};

/// Puzzles, with the rules and the dictionary that they were set with.
struct PuzzleSet {
  Moves moves;
  std::string fingerprint;  ///< Of the dictionary in which the pars hold.
  std::vector<Puzzle> puzzles;
  Folding folding{};       ///< The dictionary's, which says what a letter is.
  bool complete = true;    ///< False if `PuzzleRequest::effort` ran out. It is not stored.
  std::string language{};  ///< The dictionary's.
  std::string title{};     ///< Of its worksheet. If empty, that has a plain one.

  /// What the setter should hear of. It is not stored, and nor is `left_out`.
  std::vector<Message> notes{};

  /// Each practice word that could not be used, or each given pair without a puzzle, as "FROM TO".
  std::vector<std::string> left_out{};

  std::optional<Vocabulary> vocabulary{};  ///< Of the ready list, if the dictionary had one.
  bool clean = false;                      ///< These two are as in `ReadOptions`.
  bool allow_offensive = false;

  std::optional<LevelWords> words{};  ///< `PuzzleRequest::with_words` asks for these.
};

/// A set with no puzzles yet, which says what `dictionary` is.
PuzzleSet empty_set(const Dictionary& dictionary, Moves moves = {});

/// For a puzzle that was made or edited by hand. Throws `Error` if its clues, graphemes,
/// scramble, solution or date do not go with the rest.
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
