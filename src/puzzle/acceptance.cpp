#include "puzzle/acceptance.hpp"

namespace wordladder::detail {

Acceptance::Acceptance(const Lexicon& words, const PuzzleRequest& request, PuzzleSet& set)
    : words_(words), request_(request), set_(set), uses_(words.all()) {
  // An option that narrows which puzzles are set adds its filter here.
  if (request.unique) filters_.emplace_back([](const Puzzle& each) { return each.solutions == 1; });
  if (const Difficulties& wanted = request.difficulty; !wanted.empty()) {
    filters_.emplace_back([&](const Puzzle& each) {
      return std::find(wanted.begin(), wanted.end(), each.difficulty) != wanted.end();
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

std::vector<WordId> Acceptance::words_in(const Puzzle& puzzle) const {
  std::vector<WordId> ids;
  ids.reserve(puzzle.solution.size());
  for (const std::string& word : puzzle.solution) ids.push_back(words_.term(word).id);
  return ids;
}

void Acceptance::accept(Puzzle puzzle) {
  remember(puzzle);
  set_.puzzles.push_back(std::move(puzzle));
}

void Acceptance::remember(const Puzzle& puzzle) {
  std::vector<WordId>& ladder = sheet_.emplace_back(words_in(puzzle));
  pairs_.insert(ends_of(ladder.front(), ladder.back()));
  std::erase(ladder, kNoWord);
  for (const WordId word : ladder) ++uses_[word];
  if (sheet_.size() <= kSheet) return;
  for (const WordId word : sheet_.front()) --uses_[word];
  sheet_.pop_front();
}

}  // namespace wordladder::detail
