#include "puzzle/fair_ladders.hpp"

#include "dictionary.hpp"
#include "puzzle/decency.hpp"

namespace wordladder::detail {

void FairLadders::Summary::merge(const Summary& other) {
  if (other.count == 0) return;
  if (count == 0 || std::pair(other.cost, other.previous) < std::pair(cost, previous)) {
    cost = other.cost;
    previous = other.previous;
  }
  count = static_cast<std::uint8_t>(std::min(2, count + other.count));
  common |= other.common;
}

FairLadders::FairLadders(const Dictionary& dictionary, std::size_t letters,
                         const PuzzleOptions& options)
    : dictionary_(dictionary),
      options_(options),
      backward_(graph_of(dictionary), reversed(options.moves), letters),
      bfs_({graph_of(dictionary), options.moves, letters}, options.control, "setting puzzles"),
      fair_(backward_.range()),
      through_(backward_.range()) {
  for (WordId id = 0; id < backward_.words().size() && !has_commonest_; ++id) {
    has_commonest_ = backward_.words().rarity(id) <= kCommonest;
  }
}

bool FairLadders::is_fair(WordId id) {
  const Lexicon& words = backward_.words();
  if (words.ranked() && words.rarity(id) > kEveryday) return false;
  if (!fair_[id])
    fair_[id] = options_.allow_offensive || !is_sensitive(dictionary_, words.text(id));
  return *fair_[id];
}

bool FairLadders::is_common(WordId id) const {
  return !has_commonest_ || backward_.words().rarity(id) <= kCommonest;
}

FairLadders::Summary FairLadders::ladders_to(WordId id) {
  if (id == kNoWord || bfs_.depth_of(id) != bfs_.depth()) return {};
  if (bfs_.depth() == 1) return {.count = 1, .common = true};
  Summary all;
  const auto add = [&](Summary& sum, WordId before) {
    if (bfs_.depth_of(before) != bfs_.depth() - 1) return;
    sum.merge({through_[before].count, through_[before].common, before, through_[before].cost});
  };
  backward_.fold(id, all, subtotals_, add, std::mem_fn(&Summary::merge));
  return all;
}

std::vector<WordId> FairLadders::search(const Term& start, int steps) {
  bfs_.start(start);
  bfs_.advance();
  for (int step = 1; step < steps; ++step) {
    std::vector<WordId> fair;
    for (const WordId id : bfs_.frontier()) {
      Summary& ladders = through_[id] = is_fair(id) ? ladders_to(id) : Summary();
      if (ladders.count == 0) continue;
      fair.push_back(id);
      // Squaring makes one rare word cost more than two middling ones. This is not the usual "most
      // familiar", and must stay: a seed names its puzzles' solutions too.
      const std::uint64_t rarity = backward_.words().rarity(id) >> 12;
      ladders.cost += rarity * rarity;
      ladders.common &= is_common(id);
    }
    // Other words can only show that some are nearer than they seem, which the last level is not.
    bfs_.advance(step + 1 == steps || fair.empty() ? fair : bfs_.frontier());
    backward_.restart();
    if (fair.empty()) break;
  }
  std::vector<WordId> targets;
  for (const WordId id : bfs_.frontier()) {
    if (is_fair(id)) targets.push_back(id);
  }
  std::sort(targets.begin(), targets.end());
  return targets;
}

Ladder FairLadders::cheapest(const Summary& ladders) const {
  Ladder words;
  for (WordId id = ladders.previous; id != kNoWord; id = through_[id].previous) {
    words.insert(words.begin(), backward_.words().text(id));
  }
  return words;
}

}  // namespace wordladder::detail
