#include "puzzle/decency.hpp"

#include "list/english_data.hpp"
#include "text/spelling.hpp"
#include "text/word_patterns.hpp"

namespace wordladder::detail {

bool is_sensitive(std::string_view word) {
  static const WordPatterns sensitive(sensitive_words());
  return sensitive.matches(spell(word, {}).text);
}

Ladder decent_ladder(Solver& solver, std::string_view from, std::string_view to, Rules rules) {
  while (true) {
    Ladder ladder = solver.solve(from, to, rules).most_familiar();
    const std::size_t avoided = rules.avoid.size();
    for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
      if (is_sensitive(ladder[i])) rules.avoid.push_back(ladder[i]);
    }
    if (rules.avoid.size() == avoided) return ladder;
  }
}

}  // namespace wordladder::detail
