#include "puzzle/fair_puzzles.hpp"

#include "puzzle/difficulty.hpp"

namespace wordladder {
namespace detail {

FairPuzzles::FairPuzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                         const std::optional<ThemeText>& theme)
    : request_(request),
      fair_(dictionary, request),
      words_(fair_.words()),
      solver_(dictionary, request.control),
      backward_(request.from.empty() && !request.to.empty()) {
  if (backward_ || !request.from.empty())
    fixed_ = words_.term(backward_ ? request.to : request.from);
  if (!theme) return;
  for (const WordId id : related_.emplace(*theme, words_).words()) {
    if (theme->name.empty() && fair_.is_decent(id) && fair_.has_clue(id)) fair_.welcome(id);
  }
}

std::size_t FairPuzzles::letters() const {
  return fixed_ ? fixed_->letters() : request_.letters.value_or(kUsualLetters);
}

bool FairPuzzles::has_impossible_difficulty() const {
  if (related_) return false;
  const int highest = highest_score(fair_, letters(), request_.steps.value_or(kUsualSteps));
  return request_.difficulty > static_cast<Difficulty>(std::min(highest / 2, 2));
}

std::vector<FairPuzzles::Start> FairPuzzles::starts(bool only_common) const {
  // A theme has too few pairs to be held to one size, unless that is asked for.
  constexpr int kFewestThemeSteps = 3;
  constexpr int kMostThemeSteps = 8;
  const int fewest = request_.steps.value_or(related_ ? kFewestThemeSteps : kUsualSteps);
  const int most = request_.steps.value_or(related_ ? kMostThemeSteps : kUsualSteps);
  std::vector<Start> all;
  const auto add = [&](WordId id) {
    if (!fixed_ && only_common && !fair_.is_common(id)) return;
    for (int steps = fewest; steps <= most; ++steps) all.push_back({id, steps});
  };
  if (fixed_) {
    add(fixed_->id);
  } else if (related_) {
    for (const WordId id : related_->words()) {
      if (!request_.letters || words_.table(*request_.letters).holds(id)) add(id);
    }
  } else {
    const WordTable& table = words_.table(letters());
    for (WordId id = table.first; id < table.end(); ++id) add(id);
  }
  return all;
}

FairLadders& FairPuzzles::ladders_from(const Term& start, Moves moves) {
  const std::pair key(moves.resize() ? 0 : start.letters(), moves != request_.moves);
  return ladders_.try_emplace(key, fair_, moves, start.letters()).first->second;
}

std::vector<WordId> FairPuzzles::search(Start start) {
  start_ = start;
  const Term term = fixed_ ? *fixed_ : words_.term(start.word);
  searched_ = &ladders_from(term, backward_ ? reversed(request_.moves) : request_.moves);
  std::vector<WordId> ends = searched_->search(term, start.steps);
  std::erase_if(ends, [&](WordId id) {
    if (backward_ && request_.letters && !words_.table(*request_.letters).holds(id)) return true;
    const auto [from, to] = backward_ ? std::pair(id, start.word) : std::pair(start.word, id);
    return (related_ && !related_->are_related(from, to)) || !fair_.can_end(id);
  });
  return ends;
}

int FairPuzzles::uncommon_among(std::span<const WordId> ids) const {
  int count = 0;
  for (const WordId id : ids)
    count += (fair_.is_common(id) ? 0 : 1) + (fair_.is_everyday(id) ? 0 : 1);
  return count;
}

std::optional<FairPuzzles::Draft> FairPuzzles::draft(WordId other_end) {
  const FairLadders::Summary ladders = searched_->ladders_to(other_end);
  assert(ladders.count > 0);
  if (request_.unique && ladders.count > 1) return std::nullopt;
  Draft made{{fixed_ ? words_.text(*fixed_) : words_.text(start_.word), words_.text(other_end),
              start_.steps},
             searched_->cheapest(ladders)};
  rate(made.puzzle, fair_,
       {start_.steps, ladders.count < 2, ladders.common ? 0 : uncommon_among(made.words)});
  if (request_.difficulty && made.puzzle.difficulty != *request_.difficulty) return std::nullopt;
  made.words.push_back(other_end);
  if (!fixed_) made.words.insert(made.words.begin(), start_.word);
  return made;
}

std::optional<Puzzle> FairPuzzles::finish(Draft draft) {
  Puzzle& puzzle = draft.puzzle;
  puzzle.solution = words_.texts(draft.words);
  if (fixed_) puzzle.solution.insert(puzzle.solution.begin(), puzzle.from);
  if (backward_) {
    std::swap(puzzle.from, puzzle.to);
    std::reverse(puzzle.solution.begin(), puzzle.solution.end());
  }
  puzzle.solutions = solver_.solve(puzzle.from, puzzle.to, {request_.moves}).count();
  if (request_.unique && puzzle.solutions != 1) return std::nullopt;
  return std::move(puzzle);
}

std::optional<Puzzle> FairPuzzles::between(std::string_view from, std::string_view to) {
  const Ladders shortest = solver_.solve(from, to, {request_.moves});
  if (shortest.length() < 2) return std::nullopt;
  const Term start = words_.term(from);
  FairLadders& ladders = ladders_from(start, request_.moves);
  ladders.search(start, shortest.length() - 1);
  const FairLadders::Summary fair = ladders.ladders_to(words_.term(to).id);
  if (fair.count == 0) return std::nullopt;
  const std::vector<WordId> ids = ladders.cheapest(fair);
  Puzzle puzzle{shortest.from(), shortest.to(), shortest.length() - 1, words_.texts(ids),
                shortest.count()};
  puzzle.solution.insert(puzzle.solution.begin(), puzzle.from);
  puzzle.solution.push_back(puzzle.to);
  rate(puzzle, fair_, {puzzle.par, fair.count < 2, fair.common ? 0 : uncommon_among(ids)});
  return puzzle;
}

Puzzle FairPuzzles::along(Ladder ladder, bool kept) {
  const Ladders shortest = solver_.solve(ladder.front(), ladder.back(), {request_.moves});
  Puzzle puzzle{shortest.from(), shortest.to(), shortest.length() - 1, std::move(ladder),
                shortest.count()};
  puzzle.kept = kept;
  std::vector<WordId> ids;
  for (std::size_t i = 1; i + 1 < puzzle.solution.size(); ++i)
    ids.push_back(words_.term(puzzle.solution[i]).id);
  // A ladder that is longer than it need be leaves a player other ways.
  rate(puzzle, fair_, {puzzle.steps(), puzzle.steps() == puzzle.par, uncommon_among(ids)});
  return puzzle;
}

}  // namespace detail

std::optional<Puzzle> make_puzzle(const Dictionary& dictionary, std::string_view from,
                                  std::string_view to, Moves moves) {
  const PuzzleRequest request{.moves = moves};
  detail::FairPuzzles puzzles(dictionary, request);
  std::optional<Puzzle> puzzle = puzzles.between(from, to);
  if (puzzle && detail::is_ready(dictionary)) return puzzle;
  const Ladders shortest = Solver(dictionary).solve(from, to, {moves});
  if (shortest.empty()) return std::nullopt;
  Ladder solution = detail::decent_ladder(dictionary, from, to, {moves});
  if (!puzzle && !solution.empty() && detail::is_ready(dictionary))
    return puzzles.along(std::move(solution), false);
  if (!puzzle) {
    puzzle = {shortest.from(), shortest.to(), shortest.length() - 1, {}, shortest.count()};
    rate(*puzzle, puzzles.fair(), {.steps = puzzle->par, .lone = true, .uncommon = 1});
  }
  puzzle->solution = std::move(solution);
  return puzzle;
}

}  // namespace wordladder
