// Rules out the words that cannot be in a longest pair, from single searches.
//
// Two words that are a and b steps from a third are at most a + b apart. So a search from a central
// word rules out every word too near it to be in a longest pair, even with the farthest word still
// open. A search from that farthest word settles it, which tightens the bound (Crescenzi et al.,
// 2013).
#pragma once

#include "search/breadth_first.hpp"

namespace wordladder::detail {

// A word is open while it may be in a long pair of which neither end has been searched from.
class Bounds {
 public:
  explicit Bounds(WordRange range) : notes_(range) {}

  void start(std::span<const WordId> component) {
    for (const WordId word : component) notes_[word].open = true;
    open_ = component.size();
    rankings_.clear();
  }

  // Takes in a whole search.
  void add(const Bfs& bfs) {
    close(bfs.reached().front());
    std::vector<Entry>& entries = rankings_.emplace_back().entries;
    entries.reserve(open_);
    for (const WordId word : bfs.reached()) {
      Notes& own = notes_[word];
      own.farthest = std::max(own.farthest, bfs.depths[word]);
      own.total += bfs.depths[word];
      if (own.open) entries.push_back({word, bfs.depths[word]});
    }
    notes_[bfs.reached().front()].farthest = UINT32_MAX;  // It is not to be chosen again.
  }

  // Closes the words that cannot be `steps` or more from another open one. Each may close more, and
  // so a whole ring falls to two searches.
  void rule_out(std::uint32_t steps) {
    for (std::size_t before = 0; std::exchange(before, open_) != open_;) {
      for (auto& [entries, nearest] : rankings_) {
        while (entries.size() > nearest && !notes_[entries.back().word].open) entries.pop_back();
        while (entries.size() > nearest && entries[nearest].steps + entries.back().steps < steps)
          close(entries[nearest++].word);
      }
    }
  }

  void close(WordId word) { open_ -= std::size_t{std::exchange(notes_[word].open, false)}; }
  [[nodiscard]] std::size_t open() const { return open_; }
  [[nodiscard]] bool is_open(WordId word) const { return notes_[word].open; }

  // The word's mean distance from the searches so far.
  [[nodiscard]] float remoteness(WordId word) const {
    return static_cast<float>(notes_[word].total) / static_cast<float>(rankings_.size());
  }

  // The word whose greatest distance from the searches so far is least.
  [[nodiscard]] WordId central(std::span<const WordId> component, Neighbors& neighbors) const {
    return *std::min_element(component.begin(), component.end(), [&](WordId a, WordId b) {
      if (notes_[a].farthest != notes_[b].farthest) return notes_[a].farthest < notes_[b].farthest;
      return neighbors.degree(a) > neighbors.degree(b);
    });
  }

  // Among the searches so far, takes the one whose farthest open word is nearest, and returns that
  // word. Closing it tightens the best bound. Call `rule_out` first.
  [[nodiscard]] WordId remote() const {
    const auto tighter = [](const Ranking& a, const Ranking& b) {
      return a.entries.back().steps < b.entries.back().steps;
    };
    return std::min_element(rankings_.begin(), rankings_.end(), tighter)->entries.back().word;
  }

 private:
  struct Notes {
    std::uint32_t farthest = 0;
    std::uint32_t total = 0;
    bool open = false;
  };
  struct Entry {
    WordId word;
    std::uint32_t steps;
  };
  // The words that were open at one search, nearest first. Those before `nearest` are closed.
  struct Ranking {
    std::vector<Entry> entries;
    std::size_t nearest = 0;
  };

  WordMap<Notes> notes_;
  std::size_t open_ = 0;
  std::vector<Ranking> rankings_;
};

}  // namespace wordladder::detail
