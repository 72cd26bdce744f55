// Dijkstra's search, keeping every cheapest way to each word and not just one.
#pragma once

#include <tsl/robin_map.h>

#include <queue>

#include "words/lexicon.hpp"

namespace wordladder::detail {

// These stand for the ends of a search, which need not be listed and so may have no id.
inline constexpr WordId kStart = kNoWord - 2;
inline constexpr WordId kGoal = kNoWord;

// Less is better: by cost, and then by steps.
struct Price {
  std::uint64_t cost = 0;
  std::uint32_t steps = 0;

  friend auto operator<=>(const Price&, const Price&) = default;
};

class Dijkstra {
 public:
  // It calls `offer` for each step from a word.
  using Expand = std::function<void(WordId)>;

  Dijkstra() { offer(kStart, {}); }

  // Searches on until the price of `word` is final, and returns whether it can be reached at all.
  bool reach(WordId word, const Expand& expand) {
    // Words as dear as this one still count, since a step may be free.
    while (!queue_.empty() && !(entries_.contains(word) && queue_.top().first > price(word))) {
      std::tie(current_price_, current_) = queue_.top();
      queue_.pop();
      if (current_ != kGoal && current_price_ == price(current_)) expand(current_);
    }
    return entries_.contains(word);
  }

  void offer(WordId word, Price step) {
    const Price total{current_price_.cost + step.cost, current_price_.steps + step.steps};
    const auto [place, is_new] = entries_.try_emplace(word);
    Entry& entry = place.value();
    if (is_new || total < entry.price) {
      entry = {total, kNoWay};
      queue_.emplace(total, word);
    }
    if (total != entry.price || word == kStart) return;
    ways_.push_back({current_, std::exchange(entry.last_way, ways_.size())});
  }

  [[nodiscard]] Price price(WordId word) const { return entries_.at(word).price; }

  // The words before `word` on its cheapest paths. The last one was the first to reach it.
  [[nodiscard]] std::vector<WordId> before(WordId word) const {
    std::vector<WordId> words;
    for (std::size_t way = entries_.at(word).last_way; way != kNoWay; way = ways_[way].earlier)
      words.push_back(ways_[way].from);
    return words;
  }

  // Every word on a cheapest path, ends included, breadth first from the goal.
  [[nodiscard]] std::vector<WordId> on_cheapest_paths() {
    std::vector<WordId> words{kGoal};
    for (std::size_t i = 0; i < words.size(); ++i) {
      for (const WordId word : before(words[i])) {
        if (!std::exchange(entries_.at(word).kept, true)) words.push_back(word);
      }
    }
    return words;
  }

 private:
  static constexpr std::size_t kNoWay = SIZE_MAX;

  struct Entry {
    Price price;
    std::size_t last_way = kNoWay;
    bool kept = false;
  };
  struct Way {
    WordId from;
    std::size_t earlier;
  };
  using Queued = std::pair<Price, WordId>;

  tsl::robin_map<WordId, Entry> entries_;
  std::vector<Way> ways_;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
  WordId current_ = kStart;
  Price current_price_;
};

}  // namespace wordladder::detail
