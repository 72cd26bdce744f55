// Every puzzle goes through four stages, whatever was asked for.
//
//   1. CANDIDATES  Ends come from a draw, a day, the setter's pairs or a spelling list.
//                  candidates.hpp lists these sources, and set_puzzles.cpp chooses one.
//   2. A LADDER    It is the familiar ladder between the ends (search/familiar_ladder.hpp), a chain
//                  that is made to order (chain_search.hpp), or one that was given.
//   3. A RATING    One scale gives the score and the difficulty (rating.hpp).
//   4. ACCEPTANCE  The puzzle joins the set if it is what was asked for (acceptance.hpp). One that
//                  the setter gave always is, since the table of options allows it no filter.
//
// A source calls the other stages through a `Pipeline`.
#pragma once

#include "puzzle/acceptance.hpp"
#include "puzzle/fair_words.hpp"
#include "puzzle/phonics.hpp"

namespace wordladder::detail {

class Pipeline {
 public:
  // What it costs to make one puzzle, in the tries that `PuzzleRequest::effort` counts.
  static constexpr std::size_t kTriesPerPuzzle = 500;

  // `request` and `set` must outlive this. The set may have puzzles already.
  Pipeline(const Dictionary& dictionary, const PuzzleRequest& request, PuzzleSet& set)
      : fair_(dictionary, request),
        acceptance_(fair_.words(), request, set),
        solver_(dictionary, request.control) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  FairWords& fair() { return fair_; }
  Acceptance& acceptance() { return acceptance_; }
  [[nodiscard]] const Lexicon& words() const { return fair_.words(); }
  [[nodiscard]] const PuzzleRequest& request() const { return fair_.request(); }

  struct Made {
    Puzzle puzzle;      // It has no solution if the ends have no ladder.
    int strangest = 0;  // 0 if every word between the ends is fair.
  };

  // The puzzle whose solution is the familiar ladder between two different words.
  Made between(std::string_view from, std::string_view to);

  // The puzzle whose solution is `ladder`, which must be valid. `phonics` may be null.
  Puzzle along(Ladder ladder, const Phonics* phonics);

 private:
  [[nodiscard]] Puzzle rated(const Ladders& shortest, Ladder solution) const;

  FairWords fair_;
  Acceptance acceptance_;
  Solver solver_;
};

}  // namespace wordladder::detail
