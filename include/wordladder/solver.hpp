// Finding ladders.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/control.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/rules.hpp"
#include "wordladder/trace.hpp"

namespace wordladder {

/// The number of words in a shortest ladder, ends included; 0 if there is none. The ends need not
/// be among `words`. Case is folded.
///
///     ladder_length("hit", "cog", {"hot", "dot", "dog", "lot", "log"});  // 5
int ladder_length(std::string_view from, std::string_view to,
                  const std::vector<std::string>& words);

/// Finds all the shortest ladders. The arguments are those of `ladder_length`.
Ladders find_ladders(std::string_view from, std::string_view to,
                     const std::vector<std::string>& words);

/// Answers queries on one dictionary. Use one solver for each thread. A solver is cheap to make,
/// since it reuses the scratch space of earlier ones. A dictionary that is asked many queries
/// stores its edges by itself, which makes the later ones far quicker.
///
/// Every query throws `Error` for a word that `normalize` refuses.
class Solver {
 public:
  explicit Solver(Dictionary dictionary, Control control = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  [[nodiscard]] const Dictionary& dictionary() const;

  /// All the shortest ladders under the classic move.
  Ladders shortest(std::string_view from, std::string_view to);

  /// All the ladders that `rules` ask for.
  Ladders solve(std::string_view from, std::string_view to, const Rules& rules);

  /// Returns `solve(from, to, rules).length()`, but is faster. Throws `Error` if `Rules::effort`
  /// runs out before the length is known.
  int length(std::string_view from, std::string_view to, const Rules& rules = {});

  /// Hands over each ladder as it is found, until `visit` returns false. `Rules::effort` starts
  /// afresh with each one. Returns false if the search was cut short.
  bool for_each(std::string_view from, std::string_view to, const Rules& rules,
                const std::function<bool(const Ladder&)>& visit);

  /// Solves a query, and records the search level by level. Throws `Error` for any rule but
  /// `moves`, `avoid` and `require_listed`.
  Trace trace(std::string_view from, std::string_view to, const Rules& rules = {});

  /// The listed words one move from `word`, in code-point order.
  std::vector<std::string> neighbors(std::string_view word, Moves moves = {});

  struct Impl;

 private:
  friend struct detail::Access;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordladder
