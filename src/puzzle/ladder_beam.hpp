// Makes ladders to order, which need not be shortest: a beam search.
//
// Ladders of fair words grow a step at a time, and only the few cheapest to each word are kept.
// That makes it quick, and means that it can miss a ladder.
#pragma once

#include <functional>
#include <unordered_map>

#include "puzzle/fair_words.hpp"
#include "puzzle/variety.hpp"
#include "search/effort.hpp"

namespace wordladder::detail {

// The costs that make a ladder pleasant.
inline constexpr int kShortcutCost = 50;  // For a word one move from one before the last.
inline int cost_of_rung(WordId id, const FairWords& fair, const RecentWords& recent) {
  constexpr int kUncommonCost = 40;
  constexpr int kRepeatCost = 60;
  return static_cast<int>(level_of(fair.words().rarity(id))) / 2 +
         (fair.is_common(id) ? 0 : kUncommonCost) + kRepeatCost * static_cast<int>(recent.uses(id));
}

class LadderBeam {
 public:
  // The end of a ladder.
  struct Tip {
    WordId word = kNoWord;
    int cost = 0;
    std::uint32_t before = 0;  // Its place in the level before.
  };

  // Empty for a word that may not stand at this step.
  using CostOf = std::function<std::optional<int>(WordId)>;

  LadderBeam(FairWords& fair, std::size_t letters)
      : fair_(fair), neighbors_(graph_of(fair.dictionary()), fair.request().moves, letters) {}

  [[nodiscard]] WordRange range() const { return neighbors_.range(); }

  // Those that are fair, ascending.
  const std::vector<WordId>& neighbors_of(WordId id);

  void start(std::vector<Tip> first_words) { levels_ = {std::move(first_words)}; }

  // Adds a word to every ladder. Returns false if none is left, or the effort is spent.
  bool advance(const CostOf& cost_of, Effort& effort);

  [[nodiscard]] const std::vector<Tip>& tips() const { return levels_.back(); }

  // For one of `tips`.
  [[nodiscard]] std::vector<WordId> ladder_to(Tip tip) const;

 private:
  FairWords& fair_;
  Neighbors neighbors_;
  std::unordered_map<WordId, std::vector<WordId>> fair_neighbors_;
  std::vector<std::vector<Tip>> levels_;
};

}  // namespace wordladder::detail
