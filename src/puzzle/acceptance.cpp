#include "puzzle/acceptance.hpp"

#include "puzzle/scramble.hpp"

namespace wordladder::detail {

Acceptance::Acceptance(const Lexicon& words, const PuzzleRequest& request, PuzzleSet& set)
    : words_(words), request_(request), set_(set), is_end_(words.all()), uses_(words.all()) {
  // An option that narrows which puzzles are set adds its filter here.
  if (request.unique) filters_.emplace_back([](const Puzzle& each) { return each.solutions == 1; });
  if (const Difficulties& wanted = request.difficulty; !wanted.empty()) {
    filters_.emplace_back([&](const Puzzle& each) {
      return std::find(wanted.begin(), wanted.end(), each.difficulty) != wanted.end();
    });
  }
  if (request.scramble) {
    filters_.emplace_back([&](const Puzzle& each) {
      return fault_in_scrambling(each, request.moves, words.folding()).empty();
    });
  }
  for (const Puzzle& puzzle : set.puzzles) remember(puzzle);
}

bool Acceptance::suits(const Puzzle& puzzle) const {
  if (request_.steps && !request_.steps->holds(puzzle.steps())) return false;
  if (request_.letters &&
      !request_.letters->holds(static_cast<int>(spell(puzzle.from, words_.folding()).size())))
    return false;
  return std::all_of(filters_.begin(), filters_.end(),
                     [&](auto& passes) { return passes(puzzle); });
}

bool Acceptance::relax() {
  wasted_ = 0;
  if (!std::exchange(has_held_back_, false)) return false;
  variety_ = variety_ == Variety::new_ends ? Variety::new_runs : Variety::new_pairs;
  return true;
}

bool Acceptance::may_end(WordId word) {
  const bool is_taken = variety_ == Variety::new_ends && word != kNoWord && is_end_[word] != 0;
  has_held_back_ |= is_taken;
  return !is_taken;
}

bool Acceptance::may_run(WordId first, WordId middle, WordId last) {
  const bool is_taken = is_strict() && runs_.contains({middle, ends_of(first, last)});
  has_held_back_ |= is_taken;
  return !is_taken;
}

bool Acceptance::is_varied(const std::vector<WordId>& ladder) {
  for (std::size_t i = 2; i < ladder.size(); ++i) {
    if (!may_run(ladder[i - 2], ladder[i - 1], ladder[i])) return false;
  }
  return may_end(ladder.front()) && may_end(ladder.back());
}

std::vector<WordId> Acceptance::words_in(const Puzzle& puzzle) const {
  std::vector<WordId> ids;
  ids.reserve(puzzle.solution.size());
  for (const std::string& word : puzzle.solution) ids.push_back(words_.term(word).id);
  return ids;
}

void Acceptance::accept(Puzzle puzzle) {
  wasted_ = 0;
  remember(puzzle);
  set_.puzzles.push_back(std::move(puzzle));
}

void Acceptance::remember(const Puzzle& puzzle) {
  std::vector<WordId>& ladder = sheet_.emplace_back(words_in(puzzle));
  pairs_.insert(ends_of(ladder.front(), ladder.back()));
  for (std::size_t i = 2; i < ladder.size(); ++i)
    runs_.emplace(ladder[i - 1], ends_of(ladder[i - 2], ladder[i]));
  // An end that the request gives is meant to repeat.
  if (request_.from.empty() && ladder.front() != kNoWord) is_end_[ladder.front()] = 1;
  if (request_.to.empty() && ladder.back() != kNoWord) is_end_[ladder.back()] = 1;
  std::erase(ladder, kNoWord);
  for (const WordId word : ladder) ++uses_[word];
  if (sheet_.size() <= kSheet) return;
  for (const WordId word : sheet_.front()) --uses_[word];
  sheet_.pop_front();
}

}  // namespace wordladder::detail
