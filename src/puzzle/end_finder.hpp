// Finds the ends of fair puzzles, from one word at a time.
//
// Two ends are fair if fair words alone can join them in the fewest steps. So one breadth-first
// search goes through the fair words, and a second, through all words, takes out the ends that
// rarer words reach sooner.
#pragma once

#include <map>

#include "puzzle/fair_words.hpp"
#include "puzzle/themes.hpp"
#include "search/breadth_first.hpp"
#include "search/effort.hpp"

namespace wordladder::detail {

inline constexpr int kUsualLetters = 4;
inline constexpr int kUsualSteps = 5;

class EndFinder {
 public:
  // `fair` must outlive this.
  EndFinder(FairWords& fair, const std::optional<ThemeText>& theme);

  // If the request names one end, every search starts there. That word need not be listed.
  [[nodiscard]] bool has_fixed_end() const { return fixed_.has_value(); }
  [[nodiscard]] bool is_fixed_end(std::string_view word) const {
    return fixed_ && words_.text(*fixed_) == word;
  }

  // The sizes that the request allows and that have a word to start from. In a size, 0 letters
  // means any.
  [[nodiscard]] std::vector<PuzzleSize> sizes() const;

  // The words to search from. Some may prove not to be `usable`, which is slower to tell.
  [[nodiscard]] std::vector<WordId> starts(std::size_t letters) const;
  bool is_usable(WordId start) { return fixed_ || fair_.can_end(start); }

  // The words that make a fair puzzle of `size` with `start`, ascending. Their ladders pass only
  // through words that `may_pass` allows, if that is given.
  std::vector<WordId> other_ends(WordId start, PuzzleSize size, const WordFilter& may_pass = {});

  // Takes what the last search cost from `effort`.
  void charge(Effort& effort);

  // The first word and the last, for a start and one of its other ends.
  [[nodiscard]] std::pair<std::string, std::string> pair_of(WordId start, WordId other_end) const;

  // True only if no two words are so far apart. That is slow to measure, so it is not done until
  // this has been asked many times about a distance that no search has reached.
  bool is_out_of_reach(PuzzleSize size);

 private:
  struct Searches {
    Bfs through_fair;
    Bfs through_all;
    WordMap<std::uint8_t> was_charged;
    int most_steps_reached = 0;
    std::size_t times_asked_if_out_of_reach = 0;
    std::optional<std::uint32_t> diameter{};
  };

  Searches& searches_for(std::size_t letters);
  bool can_pair(WordId start, WordId other_end, PuzzleSize size);

  FairWords& fair_;
  const PuzzleRequest& request_;
  const Lexicon& words_;
  bool is_backward_;  // The fixed end is the last word.
  std::optional<Term> fixed_;
  std::optional<RelatedWords> related_;
  std::map<std::size_t, Searches> searches_;  // By the letters of their graph.
  Searches* last_ = nullptr;
};

}  // namespace wordladder::detail
