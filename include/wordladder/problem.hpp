// The word-ladder exercise of the coding judges: reading one as it is pasted, and grading an
// answer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

struct Problem {
  std::string from;  ///< These three are as they were written.
  std::string to;
  std::vector<std::string> words;

  /// The judge's rule: `none` where the list is called `dict`, else `to`.
  RequireListed require_listed = RequireListed::to;

  /// Whether the judge wants steps rather than words, and -1 for no ladder, as it does for
  /// genes.
  bool counts_steps = false;

  [[nodiscard]] Dictionary dictionary(Folding folding = {}) const;
  [[nodiscard]] Rules rules() const { return {.require_listed = require_listed}; }
};

/// Reads `beginWord = "hit", endWord = "cog", wordList = […]` and its kin, among any other text, or
/// the three values alone. Throws `Error` if a part is missing, or there are several exercises.
Problem read_problem(const Source& source);

/// A length, a set of ladders, or nothing, which is never right.
using Answer = std::variant<std::int64_t, std::vector<Ladder>, std::monostate>;

/// Reads a number, or what `split_ladders` does. The empty set must be written out, as in `[]`.
Answer read_answer(const Source& source);

struct Grade {
  struct Fault {
    enum class Kind { invalid, too_long, repeated };

    Kind kind = Kind::invalid;
    std::size_t number = 0;  ///< The ladder's place in the answer, from 1.
    Ladder ladder;
    std::string reason;
  };

  /// At most this many missing ladders are named.
  static constexpr std::size_t kMostNamed = 100;

  bool correct = false;
  std::string summary;  ///< A sentence or two.
  int length = 0;       ///< The right one, in words.
  Count count;          ///< How many shortest ladders there are.

  std::vector<Fault> faults;    ///< The rest are about a set of ladders.
  std::vector<Ladder> missing;  ///< The first in order.
  Count missing_count;
};

/// A set is correct if it has each shortest ladder once, in any order, and nothing else. Where the
/// judge counts steps, both those and the length are correct. `dictionary` is the problem's.
Grade grade_answer(const Dictionary& dictionary, const Problem& problem, const Answer& answer,
                   Moves moves = {});

}  // namespace wordladder
