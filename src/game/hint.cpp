#include "game/hint.hpp"

#include "game/instruction.hpp"
#include "search/decency.hpp"

namespace wordladder {

Hint detail::hint_along(const Ladder& way, HintLevel level, Moves moves, const Folding& folding) {
  Hint hint{.steps_left = static_cast<int>(way.size()) - 1, .level = level};
  if (level == HintLevel::steps) return hint;
  const Spelling here = spell(way[0], folding);
  const Spelling next = spell(way[1], folding);
  hint.position = first_difference(here, next) + 1;
  hint.instruction = instruction_between(here, next, moves, Phrases());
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
  const int shortest = Solver(dictionary).length(ladder.back(), target, rules);
  if (shortest < 2) return std::nullopt;

  rules.easiest = options.easiest;
  const bool prefers_known = detail::is_ready(dictionary) && !options.easiest;
  const auto find_way = prefers_known ? detail::best_known_ladder : detail::decent_ladder;
  Ladder way;
  for (const Mark allowed : {Mark::none, Mark::unsuitable, Mark::offensive}) {
    if (way.empty()) way = find_way(dictionary, ladder.back(), target, rules, allowed);
  }
  Hint hint = detail::hint_along(way, options.level, options.moves, dictionary.folding());
  if (prefers_known || options.easiest) hint.extra_steps = static_cast<int>(way.size()) - shortest;
  if (options.level == HintLevel::clue)
    hint.clue = (options.glossary ? *options.glossary : Glossary(dictionary)).clue(way[1]);
  return hint;
}

std::optional<Hint> find_hint(const Dictionary& dictionary, const std::vector<std::string>& so_far,
                              std::string_view target, Moves moves) {
  return make_hint(dictionary, so_far, target, {.moves = moves});
}

}  // namespace wordladder
