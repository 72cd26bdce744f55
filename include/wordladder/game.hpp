// Playing: checking a ladder, hints, and the state of a game.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/dictionary.hpp"
#include "wordladder/glossary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/puzzle.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

/// The words of a ladder as people paste it: with arrows, commas, line breaks or numbers.
std::vector<std::string> split_ladder(std::string_view text);

/// The same for the content of a file, in any encoding that a word list may have.
std::vector<std::string> split_ladder(const Source& source);

/// When lines, or paragraphs, are several ladders rather than the parts of one.
enum class Several { if_ends_agree, always };

/// The same for one ladder or several. Nested arrays, and ladders with labels such as "Ladder 2:",
/// are always several.
std::vector<Ladder> split_ladders(std::string_view text, Several several = Several::if_ends_agree);
std::vector<Ladder> split_ladders(const Source& source, Several several = Several::if_ends_agree);

struct Verdict {
  Ladder ladder;  ///< Normalised.
  bool valid = false;
  std::size_t bad_step = 0;  ///< The step to the first bad word, from 1; 0 for the first word.
  std::string reason;        ///< Why that step is bad.
  int par = 0;               ///< The fewest steps between the ends, if the ladder is valid.

  [[nodiscard]] int steps() const { return static_cast<int>(ladder.size()) - 1; }
};

/// It accepts a ready list's offensive words. Throws `Error` if `words` is empty or holds something
/// that `normalize` refuses.
Verdict check_ladder(const Dictionary& dictionary, const std::vector<std::string>& words,
                     Moves moves = {}, RequireListed require_listed = RequireListed::none);

/// How much a hint tells. Each level has what those before it have, except that `word` has no clue.
enum class HintLevel { steps = 1, position, clue, word };

struct Hint {
  std::string word;    ///< Empty below `HintLevel::word`.
  int steps_left = 0;  ///< After `word`; or, if that is not told, after the ladder so far.

  /// What it costs to keep to known words: the steps beyond the shortest way on.
  int extra_steps = 0;

  HintLevel level = HintLevel::word;
  std::size_t position = 0;   ///< Of the first letter to change, from 1.
  std::string instruction{};  ///< "Change the first letter".
  std::string clue{};         ///< Empty if the word has none.
};

struct HintOptions {
  HintLevel level = HintLevel::word;
  Moves moves;
  std::vector<std::string> avoid;  ///< These two are as in `Rules`.
  bool easiest = false;
  std::optional<Glossary> glossary;  ///< For the clue. If empty, that of the dictionary's language.
};

/// Points along the shortest way on that keeps to everyday words and uses none twice. Where there
/// is no such way, it takes as few rare words, and as mild a mark, as can be. Empty only if there
/// is no way on. Throws `Error` if `so_far` is not a valid ladder, or has reached the target.
std::optional<Hint> make_hint(const Dictionary& dictionary, const std::vector<std::string>& so_far,
                              std::string_view target, const HintOptions& options = {});

class Game {
 public:
  enum class State { playing, won, given_up };

  /// Where a step took the player, in steps from the target.
  enum class Heading { nearer, level, further };

  /// The words of the puzzle's solution can be played, whether or not they are listed.
  Game(const Dictionary& dictionary, Puzzle puzzle, Moves moves = {});

  /// Opens what `save` wrote, with its own solution, par, rules and vocabulary. Throws `Error` if
  /// `json` is not a saved game, or is in another language.
  static Game restore(const Dictionary& dictionary, std::string_view json);

  /// The stored form, which every later release can open.
  [[nodiscard]] std::string save() const;

  /// Adds a word to the ladder, or returns why it cannot be added.
  std::optional<std::string> play(std::string_view word);

  /// Takes back the last word. Returns false if there is none, or the game is over.
  bool undo();

  /// The next word. Empty at a dead end, or if the game is over. All the hints at one word count as
  /// one. While the player follows the solution, so do the hints.
  std::optional<Hint> hint();

  /// The same, but each request at one word tells more, from `HintLevel::steps` on.
  std::optional<Hint> next_hint(const Glossary& glossary);

  /// The last hint that was given at this word, again. It is free. Empty if there was none.
  [[nodiscard]] std::optional<Hint> told(const Glossary& glossary) const;

  /// What a clued puzzle, or one that takes any step, says of the next rung. It is free. Empty if
  /// the player has left the solution, or there is no such rung.
  [[nodiscard]] std::optional<Hint> clue() const;

  void give_up();

  /// Goes back to the first word. Hints, and having given up, are remembered.
  void restart();

  /// The steps of the solution that the game will show, against which the player is scored; 0 if it
  /// has none to show. It is above the puzzle's par where rarer words can beat that solution.
  [[nodiscard]] int par() const { return puzzle_.solution.empty() ? 0 : puzzle_.steps(); }

  /// Won with no hint, and without having given up first.
  [[nodiscard]] bool won_cleanly() const {
    return state_ == State::won && hints_ == 0 && !gave_up_;
  }

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] Moves moves() const { return set_.moves; }
  [[nodiscard]] const Ladder& ladder() const { return ladder_; }
  [[nodiscard]] int steps() const { return static_cast<int>(ladder_.size()) - 1; }
  [[nodiscard]] int hints() const { return hints_; }
  [[nodiscard]] State state() const { return state_; }

  /// A sentence, if `restore` found that the dictionary lacks some of the game's words.
  [[nodiscard]] const std::string& warning() const { return warning_; }

  /// A sentence on how the game ended against par; empty while it goes on.
  [[nodiscard]] std::string result() const;

  /// One for each step that was played. Empty while the game goes on, since they would be hints.
  [[nodiscard]] std::vector<Heading> headings() const;

 private:
  Game(PuzzleSet set, Dictionary dictionary, Puzzle puzzle);

  [[nodiscard]] bool follows_solution() const;
  [[nodiscard]] std::optional<Hint> hint_at(HintLevel level,
                                            const std::optional<Glossary>& glossary) const;
  std::optional<Hint> hint_from(HintLevel least, const std::optional<Glossary>& glossary);

  Dictionary dictionary_;
  Puzzle puzzle_;
  PuzzleSet set_;  // The rules and the list that the game began with. It has no puzzles.
  std::set<std::string> own_words_;  // These count, even if the dictionary lacks them.
  Ladder ladder_;
  std::map<std::string, HintLevel> hinted_;  // The most that was told at each word.
  std::string warning_;
  int hints_ = 0;
  bool gave_up_ = false;
  State state_ = State::playing;
};

}  // namespace wordladder
