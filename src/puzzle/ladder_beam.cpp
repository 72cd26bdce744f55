#include "puzzle/ladder_beam.hpp"

#include <map>

namespace wordladder::detail {

const std::vector<WordId>& LadderBeam::neighbors_of(WordId id) {
  const auto [entry, is_new] = usable_neighbors_.try_emplace(id);
  std::vector<WordId>& usable = entry->second;
  if (!is_new) return usable;
  usable = neighbors_.of(id);
  std::erase_if(usable, std::not_fn(std::cref(usable_)));
  std::sort(usable.begin(), usable.end());
  return usable;
}

std::vector<WordId> LadderBeam::ladder_to(Tip tip) const {
  std::vector<WordId> ladder(levels_.size());
  for (std::size_t level = levels_.size(); level-- > 0;) {
    ladder[level] = tip.word;
    if (level > 0) tip = levels_[level - 1][tip.before];
  }
  return ladder;
}

bool LadderBeam::advance(const CostOf& cost_of, Effort& effort) {
  constexpr std::size_t kKeptForEachWord = 3;
  struct Arrivals {
    std::optional<int> own_cost;
    std::vector<Tip> cheapest;  // Cheapest first.
  };
  std::map<WordId, Arrivals> arrivals;
  for (std::uint32_t from = 0; from < tips().size(); ++from) {
    const std::vector<WordId> ladder = ladder_to(tips()[from]);
    const std::vector<WordId>& onward = neighbors_of(ladder.back());
    if (!effort.spend(onward.size() + ladder.size())) return false;
    for (const WordId word : onward) {
      const auto [entry, is_new] = arrivals.try_emplace(word);
      auto& [own_cost, cheapest] = entry->second;
      if (is_new) own_cost = cost_of(word);
      if (!own_cost) continue;
      Tip tip{word, tips()[from].cost + *own_cost, from};
      if (cheapest.size() == kKeptForEachWord && tip.cost >= cheapest.back().cost) continue;
      if (std::find(ladder.begin(), ladder.end(), word) != ladder.end()) continue;
      effort.spend(ladder.size());
      for (const WordId earlier : std::span(ladder).first(ladder.size() - 1)) {
        const std::vector<WordId>& near = neighbors_of(earlier);
        if (std::binary_search(near.begin(), near.end(), word)) tip.cost += kShortcutCost;
      }
      const auto is_dearer = [&](const Tip& other) { return other.cost > tip.cost; };
      cheapest.insert(std::find_if(cheapest.begin(), cheapest.end(), is_dearer), tip);
      cheapest.resize(std::min(cheapest.size(), kKeptForEachWord));
    }
  }
  std::vector<Tip>& level = levels_.emplace_back();
  for (const auto& [word, each] : arrivals)
    level.insert(level.end(), each.cheapest.begin(), each.cheapest.end());
  return !level.empty();
}

}  // namespace wordladder::detail
