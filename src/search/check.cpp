#include "search/check.hpp"

#include <unordered_set>

#include "base/strings.hpp"
#include "dictionary/dictionary.hpp"
#include "wordladder/solver.hpp"
#include "words/moves.hpp"

namespace wordladder {
namespace detail {
namespace {

// Says why `to` is not one move from `from`. Returns "" if it is.
std::string fault_of_move(const std::string& from, const std::string& to, Moves moves,
                          Folding folding) {
  const Spelling before = spell(from, folding);
  const Spelling after = spell(to, folding);
  if (moves.any || is_move(before, after, moves)) return {};
  const std::string step = in_quotes(from) + " to " + in_quotes(to);
  std::string fault = before.size() != after.size()
                          ? in_quotes(to) + " has " + counted(after.size(), "letter") + ", but " +
                                in_quotes(from) + " has " + std::to_string(before.size())
                          : step + " changes " +
                                counted(hamming_distance(before, after), "letter") +
                                (moves.change ? ", not one" : ", which the rules do not allow");
  // Where a move changes the length in the right direction, it may be what was meant.
  for_each_move(moves, [&](const Move& move) {
    if ((move.length_after(before.size()) <=> before.size()) != (after.size() <=> before.size()))
      return;
    if (before.size() != after.size()) fault = step + " does more than " + move.instruction();
    if (!move.noun.empty()) fault.append(", and is not ").append(move.noun);
  });
  return fault + ".";
}

}  // namespace

std::string fault_of_step(const std::string& before, const std::string& next, Moves moves,
                          const Folding& folding, bool is_used, bool is_word) {
  if (is_used) return in_quotes(next) + " is already in the ladder.";
  std::string fault = before.empty() ? "" : fault_of_move(before, next, moves, folding);
  if (fault.empty() && !is_word) fault = in_quotes(next) + " is not in the word list.";
  return fault;
}

Verdict check_steps(Ladder ladder, Moves moves, const Folding& folding,
                    const std::function<bool(const std::string&)>& is_word) {
  Verdict verdict{std::move(ladder)};
  const Ladder& words = verdict.ladder;
  std::unordered_set<std::string_view> used;
  for (std::size_t i = 0; i < words.size(); ++i) {
    verdict.reason = fault_of_step(i == 0 ? "" : words[i - 1], words[i], moves, folding,
                                   !used.insert(words[i]).second, is_word(words[i]));
    if (verdict.reason.empty()) continue;
    verdict.bad_step = i;
    return verdict;
  }
  verdict.valid = true;
  return verdict;
}

}  // namespace detail

Verdict check_ladder(const Dictionary& listed, const std::vector<std::string>& words, Moves moves,
                     RequireListed require_listed) {
  if (words.empty()) throw Error("the ladder has no words.");
  Ladder ladder;
  for (const std::string& word : words) ladder.push_back(normalize(word, listed.folding()));
  const Dictionary dictionary = detail::with_named(listed, ladder);
  const auto is_word = [&](const std::string& word) {
    if (dictionary.contains(word)) return true;
    if (word == ladder.back()) return require_listed == RequireListed::none;
    return word == ladder.front() && require_listed != RequireListed::both;
  };
  Verdict verdict = detail::check_steps(ladder, moves, dictionary.folding(), is_word);
  if (!verdict.valid) return verdict;
  verdict.par =
      detail::par_of(Solver(dictionary).length(ladder.front(), ladder.back(), {moves}), ladder);
  return verdict;
}

}  // namespace wordladder
