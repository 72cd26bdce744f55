// Playing: checking a ladder, hints, and the state of a game.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/puzzle.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

/// The words of a ladder as people paste it: with arrows, commas, line breaks or numbers.
std::vector<std::string> split_ladder(std::string_view text);

/// The same for the content of a file, in any encoding that a word list may have.
std::vector<std::string> split_ladder(const Source& source);

/// The same for one ladder or several: as nested arrays, one to a line, or one to a paragraph.
/// Lines that carry on from each other are one ladder.
std::vector<Ladder> split_ladders(std::string_view text);
std::vector<Ladder> split_ladders(const Source& source);

struct Verdict {
  Ladder ladder;  ///< Normalised.
  bool valid = false;
  std::size_t bad_step = 0;  ///< The step to the first bad word, from 1; 0 for the first word.
  std::string reason;        ///< Why that step is bad.
  int par = 0;               ///< The fewest steps between the ends, if the ladder is valid.

  [[nodiscard]] int steps() const { return static_cast<int>(ladder.size()) - 1; }
};

/// Throws `Error` if `words` is empty or holds something that `normalize` refuses.
Verdict check_ladder(const Dictionary& dictionary, const std::vector<std::string>& words,
                     Moves moves = {}, RequireListed require_listed = RequireListed::none);

struct Hint {
  std::string word;
  int steps_left = 0;  ///< After `word`.
};

/// The next word of the most familiar shortest way on that uses no word twice and no marked word.
/// Where every way has one, the grade is as mild as can be. Empty only if there is no way on.
/// Throws `Error` if `so_far` is not a valid ladder, or has already reached the target.
std::optional<Hint> find_hint(const Dictionary& dictionary, const std::vector<std::string>& so_far,
                              std::string_view target, Moves moves = {});

class Game {
 public:
  enum class State { playing, won, given_up };

  Game(Dictionary dictionary, Puzzle puzzle, Moves moves = {});

  /// Opens what `save` wrote. Par is worked out afresh if it no longer holds. Throws `Error`
  /// if `json` is not a saved game, or its words no longer make a ladder.
  static Game restore(const Dictionary& dictionary, std::string_view json);

  /// The stored form, which every later release can open.
  [[nodiscard]] std::string save() const;

  /// Adds a word to the ladder, or returns why it cannot be added.
  std::optional<std::string> play(std::string_view word);

  /// Takes back the last word. Returns false if there is none, or the game is over.
  bool undo();

  /// Empty at a dead end, or if the game is over. Asking again at the same word is not counted.
  std::optional<Hint> hint();

  void give_up();

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] Moves moves() const { return moves_; }
  [[nodiscard]] const Ladder& ladder() const { return ladder_; }
  [[nodiscard]] int steps() const { return static_cast<int>(ladder_.size()) - 1; }
  [[nodiscard]] int hints() const { return hints_; }
  [[nodiscard]] State state() const { return state_; }

  /// A sentence, if `restore` found that par has changed; else empty.
  [[nodiscard]] const std::string& warning() const { return warning_; }

  /// A sentence on how the game ended against par; empty while it goes on.
  [[nodiscard]] std::string result() const;

 private:
  Dictionary dictionary_;
  Puzzle puzzle_;
  Moves moves_;
  Ladder ladder_;
  Ladder hinted_at_;
  std::string warning_;
  int hints_ = 0;
  State state_ = State::playing;
};

}  // namespace wordladder
