// A long cycle of different puzzles, for days that no written calendar covers.
//
// Fair puzzles are gathered into a pool, and each hashes to a place in the cycle. So the cycle
// depends on the words alone, and not on which days are asked for. It is made from the list as it
// was before any word was excluded, because losing a word would make some other pairs fair. A place
// whose puzzle holds an excluded word then takes one of the puzzles left over.
#pragma once

#include <set>

#include "puzzle/fair_puzzles.hpp"

namespace wordladder::detail {

using Ends = std::pair<std::string, std::string>;

// The same in either direction.
inline Ends ends_of(const Puzzle& puzzle) { return std::minmax(puzzle.from, puzzle.to); }

class Rota {
 public:
  // No puzzle has ends that are `taken`.
  Rota(const Dictionary& dictionary, PuzzleRequest request, const std::optional<ThemeText>& theme,
       const std::set<Ends>& taken);

  // Any turn will do, since the cycle comes round. Empty if there is no puzzle for that place.
  std::optional<Puzzle> at(std::int64_t turn);

  [[nodiscard]] bool complete() const { return complete_; }

 private:
  struct Entry {
    FairPuzzles::Draft draft;
    std::uint64_t hash;
    bool has_rarer_end;
  };

  void gather(std::set<Ends> taken);
  void deal();
  [[nodiscard]] bool is_excluded(const Entry& entry) const;

  Dictionary dictionary_;
  PuzzleRequest request_;
  FairPuzzles source_;  // Before exclusions.
  std::vector<Entry> pool_;
  std::vector<const Entry*> places_;
  bool complete_ = true;
};

}  // namespace wordladder::detail
