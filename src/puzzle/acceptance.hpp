// The last stage: decides whether a puzzle is what was asked for, and keeps the set varied.
#pragma once

#include <deque>
#include <set>

#include "wordladder/puzzle_request.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

// A puzzle's two ends, which are the same in either direction.
using Ends = std::pair<WordId, WordId>;
inline Ends ends_of(WordId from, WordId to) { return std::minmax(from, to); }

class Acceptance {
 public:
  // A set is varied over this many puzzles in a row, which is about as many as share a sheet.
  static constexpr std::size_t kSheet = 24;

  Acceptance(const Lexicon& words, const PuzzleRequest& request, PuzzleSet& set);

  // Whether the puzzle has the size, and passes every filter, of the request.
  [[nodiscard]] bool suits(const Puzzle& puzzle) const;

  // If not, any puzzle of the right size suits, and a source need not make it to find out.
  [[nodiscard]] bool has_filters() const { return !filters_.empty(); }

  [[nodiscard]] bool has_pair(Ends ends) const { return pairs_.contains(ends); }
  [[nodiscard]] bool has_pair_of(const Puzzle& puzzle) const {
    return has_pair(ends_of(words_.term(puzzle.from).id, words_.term(puzzle.to).id));
  }

  // A drawn set starts with the strictest rule of variety, and gives one up only when no puzzle is
  // left that keeps it. `relax` returns false if that would let no more in.
  void be_strict() { variety_ = Variety::new_ends; }
  bool relax();

  // Proving that none is left could take all the effort, so a rule is also given up once it has
  // wasted so many tries in a row. That does not depend on the effort, and so nor do the puzzles.
  void note_waste(std::uint64_t tries) {
    has_held_back_ = true;
    wasted_ += tries;
  }
  [[nodiscard]] bool has_wasted_tries() const { return wasted_ > 0; }
  [[nodiscard]] bool is_out_of_patience() const { return wasted_ > kPatience; }
  [[nodiscard]] bool is_strict() const { return variety_ != Variety::new_pairs; }

  // These say whether the rule of the moment allows it.
  bool may_end(WordId word);
  bool may_run(WordId first, WordId middle, WordId last);
  bool is_varied(const std::vector<WordId>& ladder);

  // How often the word stands in the last `kSheet` puzzles.
  [[nodiscard]] std::size_t uses(WordId word) const { return word == kNoWord ? 0 : uses_[word]; }

  // The words of the solution. One that is not listed is `kNoWord`.
  [[nodiscard]] std::vector<WordId> words_in(const Puzzle& puzzle) const;

  void accept(Puzzle puzzle);

  PuzzleSet& set() { return set_; }

 private:
  static constexpr std::uint64_t kPatience = 2'000'000;

  // Each rule includes those after it. A run is three words in a row, in either direction.
  enum class Variety { new_ends, new_runs, new_pairs };

  void remember(const Puzzle& puzzle);

  const Lexicon& words_;
  const PuzzleRequest& request_;
  PuzzleSet& set_;
  std::vector<std::function<bool(const Puzzle&)>> filters_;
  Variety variety_ = Variety::new_ends;
  bool has_held_back_ = false;  // The rule of the moment has refused something.
  std::uint64_t wasted_ = 0;
  WordMap<std::uint8_t> is_end_;
  std::set<std::pair<WordId, Ends>> runs_;
  std::set<Ends> pairs_;
  std::deque<std::vector<WordId>> sheet_;
  WordMap<std::uint8_t> uses_;
};

}  // namespace wordladder::detail
