#include "game/hint.hpp"

#include "game/instruction.hpp"
#include "search/familiar_ladder.hpp"

namespace wordladder {
namespace {

// The easiest ladder with no word worse than `allowed` between its ends. Empty if there is none.
Ladder easiest_ladder(const Dictionary& dictionary, std::string_view from, std::string_view to,
                      Rules rules, Mark allowed) {
  rules.easiest = true;
  while (true) {
    Ladder ladder = Solver(dictionary).solve(from, to, rules).most_familiar();
    const std::size_t avoided = rules.avoid.size();
    for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
      if (dictionary.mark_of(ladder[i]) > allowed) rules.avoid.push_back(ladder[i]);
    }
    if (rules.avoid.size() == avoided) return ladder;
  }
}

Ladder mildest_easiest_ladder(const Dictionary& dictionary, std::string_view from,
                              std::string_view to, const Rules& rules) {
  Ladder ladder;
  for (const Mark allowed : {Mark::none, Mark::unsuitable, Mark::offensive}) {
    if (ladder.empty()) ladder = easiest_ladder(dictionary, from, to, rules, allowed);
  }
  return ladder;
}

}  // namespace

Hint detail::hint_along(const Ladder& way, HintLevel level, Moves moves, const Folding& folding) {
  Hint hint{.steps_left = static_cast<int>(way.size()) - 1, .level = level};
  if (level == HintLevel::steps) return hint;
  const Spelling here = spell(way[0], folding);
  const Spelling next = spell(way[1], folding);
  hint.position = first_difference(here, next) + 1;
  hint.instruction = instruction_between(way[0], way[1], moves, folding.digraphs, Phrases());
  if (level != HintLevel::word) return hint;
  hint.word = way[1];
  --hint.steps_left;
  return hint;
}

std::optional<Hint> make_hint(const Dictionary& dictionary, const std::vector<std::string>& so_far,
                              std::string_view target, const HintOptions& options) {
  const Verdict verdict = check_ladder(dictionary, so_far, options.moves,
                                       so_far.size() > 1 ? RequireListed::to : RequireListed::none);
  const Ladder& ladder = verdict.ladder;
  if (std::count(ladder.begin(), ladder.end(), normalize(target, dictionary.folding())) > 0) {
    throw Error("the ladder has already reached " + in_quotes(target) + ".");
  }
  if (!verdict.valid) {
    throw Error("step " + std::to_string(verdict.bad_step) +
                " of the ladder so far is bad: " + verdict.reason);
  }
  return detail::hint_after(dictionary, ladder, target, options);
}

std::optional<Hint> detail::hint_after(const Dictionary& dictionary, const Ladder& ladder,
                                       std::string_view target, const HintOptions& options) {
  Rules rules{.moves = options.moves, .avoid = {ladder.begin(), ladder.end() - 1}};
  for (const std::string& word : options.avoid) {
    if (normalize(word, dictionary.folding()) != ladder.back()) rules.avoid.push_back(word);
  }
  const Ladders shortest = Solver(dictionary).solve(ladder.back(), target, rules);
  if (shortest.length() < 2) return std::nullopt;

  const Ladder way = options.easiest
                         ? mildest_easiest_ladder(dictionary, ladder.back(), target, rules)
                         : familiar_ladder(shortest, rules).words;
  Hint hint = hint_along(way, options.level, options.moves, dictionary.folding());
  hint.extra_steps = static_cast<int>(way.size()) - shortest.length();
  if (options.level == HintLevel::clue)
    hint.clue = (options.glossary ? *options.glossary : Glossary(dictionary)).clue(way[1]);
  return hint;
}

}  // namespace wordladder
