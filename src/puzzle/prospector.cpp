#include "puzzle/prospector.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "puzzle/decency.hpp"

namespace wordladder::detail {
namespace {

// The fewest edits between two spellings: changes alone, or Levenshtein's if words can resize.
int edits_between(const Spelling& a, const Spelling& b, Moves moves) {
  if (!moves.resize()) {
    int changes = 0;
    for (std::size_t p = 0; p < a.size(); ++p) changes += a[p] != b[p] ? 1 : 0;
    return changes;
  }
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 0; i < a.size(); ++i) {
    int diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const int best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (a[i] != b[j] ? 1 : 0)});
      diagonal = std::exchange(row[j + 1], best);
    }
  }
  return row.back();
}

}  // namespace

void Prospector::Trail::merge(const Trail& other) {
  if (fair == 0 || std::pair(other.cost, other.previous) < std::pair(cost, previous)) {
    cost = other.cost;
    previous = other.previous;
  }

  fair = static_cast<std::uint8_t>(std::min(2, fair + other.fair));
  common |= other.common;
}

Prospector::Prospector(const WordGraph& graph, Moves moves, bool allow_offensive,
                       const Control& control)
    : navigator_(graph, moves),
      pulse_(control, "setting puzzles"),
      allow_offensive_(allow_offensive),
      fairness_(graph.words().size()) {
  for (WordId id = 0; id < graph.words().size() && !has_commonest_; ++id) {
    has_commonest_ = graph.words().rarity(id) <= kCommonest;
  }
}

bool Prospector::is_fair(WordId id) {
  if (fairness_[id] == 0) {
    const Lexicon& words = navigator_.words();
    const bool everyday = !words.ranked() || words.rarity(id) <= kEveryday;
    fairness_[id] = everyday && (allow_offensive_ || !is_sensitive(words.text(id))) ? 1 : 2;
  }
  return fairness_[id] == 1;
}

bool Prospector::is_common(WordId id) const {
  return !has_commonest_ || navigator_.words().rarity(id) <= kCommonest;
}

inline void Prospector::arrive(WordId id, const Trail& trail, std::size_t level_start) {
  if (!places_.has(id)) {
    places_.set(id, static_cast<std::uint32_t>(order_.size()));
    order_.push_back(id);
    trails_.push_back(trail);
  } else if (places_.get(id) >= level_start) {
    trails_[places_.get(id)].merge(trail);
  }
}

void Prospector::expand_level(std::size_t begin, bool last) {
  const std::size_t end = order_.size();
  std::vector<std::pair<Clique, Trail>> cliques;
  clique_places_.reset(0);
  for (std::size_t place = begin; place < end; ++place) {
    const WordId id = order_[place];
    if (trails_[place].fair == 0 || !is_fair(id)) {
      // This word can only show that others are nearer than they seem, which the last level is not.
      if (last) continue;
      pulse_.beat(8);
      for_each_new_link(navigator_.links(id), opened_, [&](WordId next) {
        if (!places_.has(next)) arrive(next, {}, end);
      });
      continue;
    }
    Trail onward = trails_[place];
    onward.previous = id;
    // Squaring makes one rare word cost more than two middling ones.
    const std::uint64_t rarity = navigator_.words().rarity(id) >> 12;
    onward.cost += rarity * rarity;
    onward.common &= is_common(id);

    const Links links = navigator_.links(id);
    pulse_.beat(1 + links.words.size());
    for (const WordId next : links.words) arrive(next, onward, end);
    for (const Clique& clique : links.cliques) {
      clique_places_.make_room_for(clique.id);
      if (!clique_places_.has(clique.id)) {
        clique_places_.set(clique.id, static_cast<std::uint32_t>(cliques.size()));
        cliques.emplace_back(clique, Trail());
      }
      cliques[clique_places_.get(clique.id)].second.merge(onward);
    }
  }
  for (const auto& [clique, trail] : cliques) {
    for (const WordId next : clique.members) arrive(next, trail, end);
  }
}

std::vector<WordId> Prospector::targets(const Term& start, int steps) {
  navigator_.aim(navigator_.moves(), start.letters());
  places_.reset(navigator_.words().size());
  opened_.reset(0);
  order_.assign(1, start.id);
  trails_.assign(1, Trail());
  if (start.listed()) places_.set(start.id, 0);
  std::size_t begin = 1;
  for (const WordId id : navigator_.neighbors(start)) {
    arrive(id, {.fair = 1, .common = true}, begin);
  }
  for (int step = 1; step < steps; ++step) {
    const std::size_t end = order_.size();
    const auto level = std::span(trails_).subspan(begin);
    if (std::none_of(level.begin(), level.end(), [](auto& trail) { return trail.fair > 0; }))
      return {};
    expand_level(begin, step + 1 == steps);
    begin = end;
  }
  std::vector<WordId> found;
  for (std::size_t place = begin; place < order_.size(); ++place) {
    if (trails_[place].fair > 0 && is_fair(order_[place])) found.push_back(order_[place]);
  }
  std::sort(found.begin(), found.end());
  return found;
}

Ladder Prospector::solution(WordId id) const {
  Ladder ladder;
  for (; id != kNoWord; id = trail_of(id).previous) ladder.push_back(navigator_.words().text(id));
  std::reverse(ladder.begin(), ladder.end());
  return ladder;
}

void Prospector::rate(Puzzle& puzzle, const Term& start, const Term& target) const {
  Trail trail;
  if (target.listed() && places_.has(target.id)) trail = trail_of(target.id);
  const int direct =
      std::min(puzzle.par, static_cast<int>(std::max(start.letters(), target.letters())));
  puzzle.detours =
      std::max(0, direct - edits_between(start.spelling, target.spelling, navigator_.moves()));
  puzzle.score = 2 * puzzle.detours + (trail.fair < 2 ? 1 : 0) + (trail.common ? 0 : 1);
}

}  // namespace wordladder::detail
