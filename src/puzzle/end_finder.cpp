#include "puzzle/end_finder.hpp"

#include <numeric>

#include "analysis/periphery.hpp"

namespace wordladder::detail {

EndFinder::EndFinder(FairWords& fair, const std::optional<ThemeText>& theme)
    : fair_(fair),
      request_(fair.request()),
      words_(fair.words()),
      is_backward_(!request_.to.empty()),
      related_(fair.related_words(theme)) {
  if (is_backward_ || !request_.from.empty())
    fixed_ = words_.term(is_backward_ ? request_.to : request_.from);
}

std::vector<PuzzleSize> EndFinder::sizes() const {
  // A theme has too few pairs to be held to one size, unless that is asked for.
  constexpr Range kThemeSteps(3, 8);
  const Range any_letters(1, static_cast<int>(words_.longest()));
  const Range steps = request_.steps.value_or(related_ ? kThemeSteps : kUsualSteps);
  Range letters = request_.letters.value_or(related_ ? any_letters : kUsualLetters);
  // The first word's length is open only if it lies at the far end of moves that resize.
  if (fixed_ && is_backward_ && request_.moves.resize()) {
    letters = request_.letters.value_or(0);
  } else if (fixed_) {
    letters = static_cast<int>(fixed_->letters());
  }
  std::vector<PuzzleSize> all;
  for (int length = letters.least; length <= letters.most; ++length) {
    if (starts(static_cast<std::size_t>(length)).empty()) continue;
    for (int each = steps.least; each <= steps.most; ++each)
      all.push_back({static_cast<std::size_t>(length), each});
  }
  return all;
}

std::vector<WordId> EndFinder::starts(std::size_t letters) const {
  if (fixed_) return {fixed_->id};
  const WordTable& table = words_.table(letters);
  std::vector<WordId> all = related_ ? related_->words() : std::vector<WordId>(table.size);
  if (!related_) std::iota(all.begin(), all.end(), table.first);
  std::erase_if(all, [&](WordId id) { return !table.holds(id); });
  return all;
}

EndFinder::Searches& EndFinder::searches_for(std::size_t letters) {
  if (fixed_) letters = fixed_->letters();
  const std::size_t key = request_.moves.resize() ? 0 : letters;
  if (const auto found = searches_.find(key); found != searches_.end()) return found->second;
  const auto new_search = [&] {
    const Moves moves = is_backward_ ? reversed(request_.moves) : request_.moves;
    Bfs bfs{{graph_of(fair_.dictionary()), moves, letters}, {request_.control, "setting puzzles"}};
    bfs.neighbors.remember();  // Searches from many words keep meeting the same ones.
    return bfs;
  };
  Searches made{new_search(), new_search(), WordMap<std::uint8_t>()};
  made.was_charged.cover(made.through_all.neighbors.range());
  return searches_.emplace(key, std::move(made)).first->second;
}

std::vector<WordId> EndFinder::other_ends(WordId start, PuzzleSize size,
                                          const WordFilter& may_pass) {
  last_ = &searches_for(size.letters);
  Bfs& through_fair = last_->through_fair;
  Bfs& through_all = last_->through_all;
  through_all.neighbors.store_edges_if_repaid(through_all.meter);
  for (Bfs* bfs : {&through_fair, &through_all}) fixed_ ? bfs->start(*fixed_) : bfs->start(start);

  // Each level is reached whole, and then only its fair words lead on.
  std::vector<WordId> fair;
  bool met_others = false;
  for (int step = 1; step <= size.steps && (step == 1 || !fair.empty()); ++step) {
    through_fair.advance(step == 1 ? through_fair.frontier() : fair);
    fair.clear();
    for (const WordId id : through_fair.frontier()) {
      if (fair_.is_fair(id) && (!may_pass || may_pass(id))) fair.push_back(id);
    }
    met_others |= fair.size() < through_fair.frontier().size();
  }
  std::erase_if(fair, [&](WordId id) { return !can_pair(start, id, size); });
  for (int step = 1; step < size.steps && met_others && !fair.empty(); ++step)
    through_all.advance();
  std::erase_if(fair, [&](WordId id) { return through_all.depths.has(id); });
  if (!fair.empty()) last_->most_steps_reached = std::max(last_->most_steps_reached, size.steps);
  std::sort(fair.begin(), fair.end());
  return fair;
}

bool EndFinder::can_pair(WordId start, WordId other_end, PuzzleSize size) {
  const auto [from, to] = is_backward_ ? std::pair(other_end, start) : std::pair(start, other_end);
  if (is_backward_ && size.letters != 0 && !words_.table(size.letters).holds(from)) return false;
  return (!related_ || related_->are_related(from, to)) && fair_.can_end(other_end);
}

void EndFinder::charge(Effort& effort) {
  constexpr std::size_t kWordsPerTry = 2;
  const Bfs& larger = last_->through_all.depth > 0 ? last_->through_all : last_->through_fair;
  std::size_t probes = 0;
  for (const WordId word : larger.reached()) {
    if (std::exchange(last_->was_charged[word], 1) == 0) probes += larger.neighbors.probes(word);
  }
  effort.probe(probes);
  effort.spend(1 + larger.reached().size() / kWordsPerTry);
}

std::pair<std::string, std::string> EndFinder::pair_of(WordId start, WordId other_end) const {
  std::pair ends(fixed_ ? words_.text(*fixed_) : words_.text(start), words_.text(other_end));
  if (is_backward_) std::swap(ends.first, ends.second);
  return ends;
}

bool EndFinder::is_out_of_reach(PuzzleSize size) {
  constexpr std::size_t kManyTimes = 16;
  Searches& searches = searches_for(size.letters);
  if (fixed_ || related_ || !request_.moves.two_way() || size.steps <= searches.most_steps_reached)
    return false;
  std::optional<std::uint32_t>& diameter = searches.diameter;
  if (!diameter) {
    if (++searches.times_asked_if_out_of_reach < kManyTimes) return false;
    Neighbors graph(graph_of(fair_.dictionary()), request_.moves, size.letters);
    const Components components(graph, request_.control);
    diameter = Periphery(components, request_.control).diameter(request_.control);
  }
  return *diameter < static_cast<std::uint32_t>(size.steps);
}

}  // namespace wordladder::detail
