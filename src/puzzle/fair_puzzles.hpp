// The fair puzzles that a request allows, found from one end at a time.
#pragma once

#include <map>

#include "puzzle/fair_ladders.hpp"
#include "puzzle/themes.hpp"

namespace wordladder::detail {

inline constexpr std::size_t kUsualLetters = 4;
inline constexpr int kUsualSteps = 5;

class FairPuzzles {
 public:
  // A word to search from, and how far. It is the request's own end, if that has one.
  struct Start {
    WordId word;
    int steps;

    friend auto operator<=>(const Start&, const Start&) = default;
  };

  struct Draft {
    Puzzle puzzle;              // Without its solution, until it is finished.
    std::vector<WordId> words;  // Of the solution, but for the request's own end.
  };

  // `request` must outlive this. The words of a theme without a name are the setter's own choice.
  FairPuzzles(const Dictionary& dictionary, const PuzzleRequest& request,
              const std::optional<ThemeText>& theme = {});
  FairPuzzles(const FairPuzzles&) = delete;
  FairPuzzles& operator=(const FairPuzzles&) = delete;

  FairWords& fair() { return fair_; }
  [[nodiscard]] const Lexicon& words() const { return words_; }
  [[nodiscard]] bool has_fixed_end() const { return fixed_.has_value(); }
  [[nodiscard]] bool has_theme() const { return related_.has_value(); }
  [[nodiscard]] std::size_t letters() const;
  [[nodiscard]] bool has_impossible_difficulty() const;

  // Some may prove not to be `usable`, which is slower to tell.
  [[nodiscard]] std::vector<Start> starts(bool only_common) const;
  bool is_usable(Start start) { return fixed_ || fair_.can_end(start.word); }

  // Returns the words that could be the other end, ascending.
  std::vector<WordId> search(Start start);

  // Takes what that cost from `effort`.
  void charge(Effort& effort) { searched_->charge(effort); }

  // For one of the last search's words. Empty if it is not the kind of puzzle asked for.
  std::optional<Draft> draft(WordId other_end);

  // Counts the solutions. Empty if one was asked for, and there are more.
  std::optional<Puzzle> finish(Draft draft);

  // Empty unless fair words can reach par. The ends may be any words.
  std::optional<Puzzle> between(std::string_view from, std::string_view to);

  // The puzzle whose solution is `ladder`, which must be valid.
  Puzzle along(Ladder ladder, bool kept);

 private:
  FairLadders& ladders_from(const Term& start, Moves moves);
  [[nodiscard]] int uncommon_among(std::span<const WordId> ids) const;

  const PuzzleRequest& request_;
  FairWords fair_;
  const Lexicon& words_;
  Solver solver_;
  std::optional<Term> fixed_;
  bool backward_;  // The fixed end is the target.
  std::optional<RelatedWords> related_;
  std::map<std::pair<std::size_t, bool>, FairLadders> ladders_;  // By length, and if reversed.
  FairLadders* searched_ = nullptr;
  Start start_{};
};

}  // namespace wordladder::detail
