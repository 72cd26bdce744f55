// The beam search that makes chains.
//
// Ladders grow a step at a time, and only the few cheapest to each word are kept. That makes it
// quick, and means that it can miss a ladder.
#pragma once

#include <unordered_map>

#include "puzzle/fair_words.hpp"
#include "search/breadth_first.hpp"
#include "search/effort.hpp"

namespace wordladder::detail {

// A chain is pleasant if its words are common and new to the sheet, and if it has no shortcut: two
// words that are one move apart, but not adjacent in it. `uses` counts a word's earlier places.
inline constexpr int kShortcutCost = 50;
inline int cost_of_rung(WordId id, const FairWords& fair, std::size_t uses) {
  constexpr int kUncommonCost = 40;
  constexpr int kRepeatCost = 60;
  return static_cast<int>(level_of(fair.words().rarity(id))) / 2 +
         (fair.is_common(id) ? 0 : kUncommonCost) + kRepeatCost * static_cast<int>(uses);
}

class LadderBeam {
 public:
  // The end of a ladder.
  struct Tip {
    WordId word = kNoWord;
    int cost = 0;
    std::uint32_t before = 0;  // Its place in the level before.
  };

  // It gives nothing for a word that may not stand at this step.
  using CostOf = std::function<std::optional<int>(WordId)>;

  // Its ladders hold only words that are `usable`.
  LadderBeam(const FairWords& fair, std::size_t letters, WordFilter usable)
      : neighbors_(graph_of(fair.dictionary()), fair.request().moves, letters),
        usable_(std::move(usable)) {}

  void start(std::vector<Tip> first_words) { levels_ = {std::move(first_words)}; }

  // Adds a word to every ladder. Returns false if none is left, or the effort is spent.
  bool advance(const CostOf& cost_of, Effort& effort);

  [[nodiscard]] const std::vector<Tip>& tips() const { return levels_.back(); }

  // The ladder that ends at one of `tips`.
  [[nodiscard]] std::vector<WordId> ladder_to(Tip tip) const;

 private:
  // The usable ones, ascending.
  const std::vector<WordId>& neighbors_of(WordId id);

  Neighbors neighbors_;
  WordFilter usable_;
  std::unordered_map<WordId, std::vector<WordId>> usable_neighbors_;
  std::vector<std::vector<Tip>> levels_;
};

}  // namespace wordladder::detail
