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
  std::string from;  ///< `from`, `to` and `words` are as written, not normalised.
  std::string to;
  std::vector<std::string> words;

  /// The judge's rule. It is `none` if the exercise calls its list `dict`, and otherwise `to`.
  RequireListed require_listed = RequireListed::to;

  /// Whether the judge wants steps rather than words, and -1 for no ladder. The exercise about
  /// genes does.
  bool counts_steps = false;

  [[nodiscard]] Dictionary dictionary(Folding folding = {}) const;
  [[nodiscard]] Rules rules() const { return {.require_listed = require_listed}; }

  friend bool operator==(const Problem&, const Problem&) = default;
};

/// Reads an exercise such as `beginWord = "hit", endWord = "cog", wordList = […]`, with any other
/// text around it. Other usual names will do, and so will the three values alone. Throws `Error` if
/// a part is missing, or if there are several exercises.
Problem read_problem(const Source& source);

/// Reads one exercise, or several that follow one another in any one of those forms.
std::vector<Problem> read_problems(const Source& source);

/// A length, a set of ladders, or an empty answer. An empty answer is never right.
using Answer = std::variant<std::int64_t, std::vector<Ladder>, std::monostate>;

/// Reads a number, or ladders as `split_ladders` does. A set with no ladders must be written out,
/// as `[]`.
Answer read_answer(const Source& source);

/// Reads the answers to `count` exercises, in order. Throws `Error` if there are more or fewer.
std::vector<Answer> read_answers(const Source& source, std::size_t count);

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
  int length = 0;       ///< The correct length, in words.
  Count count;          ///< How many shortest ladders there are.

  /// This and the fields below are only for an answer that is a set of ladders.
  std::vector<Fault> faults;
  std::vector<Ladder> missing;  ///< The first `kMostNamed` ladders that the answer lacks.
  Count missing_count;
};

/// Grades `answer` against `dictionary`, which should be `problem.dictionary()`. A set is correct
/// if it has each shortest ladder once, in any order, and nothing else. If the judge counts steps,
/// the number of steps and the number of words are both accepted.
Grade grade_answer(const Dictionary& dictionary, const Problem& problem, const Answer& answer,
                   Moves moves = {});

}  // namespace wordladder
