#include "puzzle/shortest_draw.hpp"

#include "puzzle/rating.hpp"

namespace wordladder::detail {

ShortestDraw::ShortestDraw(Pipeline& pipeline, EndFinder& finder, PuzzleSize size,
                           std::optional<Difficulty> difficulty)
    : Draw(size, difficulty),
      pipeline_(pipeline),
      finder_(finder),
      random_(random_for(pipeline.request().seed)) {}

void ShortestDraw::restart() {
  const std::optional<Difficulty> wanted = difficulty();
  is_exhausted_ = wanted && !can_be(*wanted, size(), pipeline_.words(), pipeline_.request().moves);
  most_uses_ = share_ = 0;
  wants_common_ends_ = false;
  waiting_.clear();
  fruitful_.clear();
  too_alike_.clear();
}

bool ShortestDraw::add_puzzle(Effort& effort) {
  while (!is_exhausted_ && !pipeline_.acceptance().is_out_of_patience()) {
    if (share_ > 0 && !ends_.empty() && is_fresh(start_) &&
        pipeline_.acceptance().may_end(start_)) {
      if (try_end(take_any(ends_), effort)) return true;
      if (effort.spent()) break;
    } else if (waiting_.empty()) {
      begin_round();
    } else if (effort.spent()) {
      break;
    } else {
      search_from(take_any(waiting_), effort);
    }
  }
  return false;
}

void ShortestDraw::begin_round() {
  ends_.clear();
  is_exhausted_ = finder_.is_out_of_reach(size());
  if (is_exhausted_) return;
  waiting_ = most_uses_ == 0 ? finder_.starts(size().letters) : std::exchange(fruitful_, {});
  is_exhausted_ = waiting_.empty();
  wants_common_ends_ = !wants_common_ends_;
  if (wants_common_ends_) most_uses_ += 1 + most_uses_ / 2;
}

void ShortestDraw::search_from(WordId start, Effort& effort) {
  FairWords& fair = pipeline_.fair();
  const auto is_wanted = [&](WordId end) { return !wants_common_ends_ || fair.is_common(end); };
  start_ = start;
  ends_.clear();
  Acceptance& acceptance = pipeline_.acceptance();
  if (!acceptance.may_end(start)) return;
  if (!finder_.has_fixed_end() && (!is_wanted(start) || !is_fresh(start)))
    return fruitful_.push_back(start);
  if (!finder_.is_usable(start)) return;

  const auto search = [&](const WordFilter& may_pass) {
    std::vector<WordId> ends = finder_.other_ends(start, size(), may_pass);
    std::erase_if(ends, [&](WordId end) {
      const Ends both = ends_of(start, end);
      return acceptance.has_pair(both) || refused_.contains(both) || too_alike_.contains(both);
    });
    const auto taken = std::erase_if(ends, [&](WordId end) { return !acceptance.may_end(end); });
    if (taken > 0 && ends.empty()) acceptance.note_waste(Pipeline::kTriesPerPuzzle);
    return ends;
  };
  bool met_stale_word = false;
  ends_ = search([&](WordId word) {
    const bool may_pass = is_fresh(word);
    met_stale_word |= !may_pass;
    return may_pass;
  });
  if (!ends_.empty() || (met_stale_word && !search({}).empty())) fruitful_.push_back(start);
  std::erase_if(ends_, std::not_fn(is_wanted));
  share_ = finder_.has_fixed_end() ? SIZE_MAX : std::max<std::size_t>(most_uses_ - 1, 1);
  if (!ends_.empty()) return;
  finder_.charge(effort);
  is_exhausted_ = finder_.is_out_of_reach(size());
}

bool ShortestDraw::try_end(WordId end, Effort& effort) {
  Acceptance& acceptance = pipeline_.acceptance();
  // Another draw may have taken the pair, or the word, since the search.
  if (!is_fresh(end) || !acceptance.may_end(end) || acceptance.has_pair(ends_of(start_, end)))
    return false;
  effort.spend(Pipeline::kTriesPerPuzzle);
  const auto [from, to] = finder_.pair_of(start_, end);
  Puzzle puzzle = pipeline_.between(from, to).puzzle;
  if (!acceptance.suits(puzzle) || difficulty().value_or(puzzle.difficulty) != puzzle.difficulty) {
    refused_.insert(ends_of(start_, end));
    // The rule is to blame for all the tries since it refused a puzzle that would have done.
    if (acceptance.has_wasted_tries()) acceptance.note_waste(Pipeline::kTriesPerPuzzle);
    return false;
  }
  const std::vector<WordId> words = acceptance.words_in(puzzle);
  if (!acceptance.is_varied(words)) {
    too_alike_.insert(ends_of(start_, end));
    acceptance.note_waste(Pipeline::kTriesPerPuzzle);
    return false;
  }
  if (!std::all_of(words.begin(), words.end(), [&](WordId word) { return is_fresh(word); }))
    return false;
  acceptance.accept(std::move(puzzle));
  --share_;
  return true;
}

bool ShortestDraw::is_fresh(WordId word) const {
  return (finder_.has_fixed_end() && word == start_) ||
         pipeline_.acceptance().uses(word) < most_uses_;
}

WordId ShortestDraw::take_any(std::vector<WordId>& words) {
  std::swap(words.back(), words[static_cast<std::size_t>(random_.below(words.size()))]);
  const WordId taken = words.back();
  words.pop_back();
  return taken;
}

}  // namespace wordladder::detail
