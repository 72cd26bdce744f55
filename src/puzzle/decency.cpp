#include "puzzle/decency.hpp"

#include "dictionary.hpp"
#include "list/english_data.hpp"

namespace wordladder::detail {

bool is_sensitive(const Dictionary& dictionary, std::string_view word) {
  const auto& sensitive = Access::impl(dictionary).sensitive_words;
  return sensitive.get([] { return WordPatterns(sensitive_words()); })
      .matches(spell(word, {}).text);
}

Ladder decent_ladder(const Dictionary& dictionary, std::string_view from, std::string_view to,
                     Rules rules) {
  while (true) {
    Ladder ladder = Solver(dictionary).solve(from, to, rules).most_familiar();
    const std::size_t avoided = rules.avoid.size();
    for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
      if (is_sensitive(dictionary, ladder[i])) rules.avoid.push_back(ladder[i]);
    }
    if (rules.avoid.size() == avoided) return ladder;
  }
}

}  // namespace wordladder::detail
