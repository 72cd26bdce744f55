// Gives numbers to some words, and remembers the order in which they got them. With depths as the
// numbers, it is both the table and the queue of a breadth-first search.
#pragma once

#include <memory>

#include "words/lexicon.hpp"

namespace wordladder::detail {

class Labels {
 public:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  // Forgets every label, at a cost that follows their number and not the size of `range`.
  void reset(WordRange range) {
    for (; size_ > 0; --size_) labels_[order_[size_ - 1]] = kNone;
    labels_.cover(range, kNone);
    if (range.size < room_) return;
    order_.reset(new WordId[range.size + 1]);  // Left unwritten, so that unused pages cost nothing.
    room_ = range.size + 1;
  }

  [[nodiscard]] bool has(WordId word) const { return labels_[word] != kNone; }
  [[nodiscard]] std::uint32_t operator[](WordId word) const { return labels_[word]; }

  // A word keeps the least label that it is given. The processor cannot guess whether it has one,
  // so there is no branch: the word is always written to the queue, and counted only if it was new.
  void add(std::span<const WordId> words, std::uint32_t label) {
    std::size_t size = size_;
    for (const WordId word : words) {
      const std::uint32_t old = labels_[word];
      labels_[word] = std::min(old, label);
      order_[size] = word;
      size += std::size_t{old == kNone};
    }
    size_ = size;
  }
  void add(WordId word, std::uint32_t label) { add({&word, 1}, label); }

  // Takes a word's label away. It stays among `words`, so it must not be added again.
  void erase(WordId word) { labels_[word] = kNone; }

  // The view stays valid as more words are added.
  [[nodiscard]] std::span<const WordId> words() const { return {order_.get(), size_}; }

 private:
  WordMap<std::uint32_t> labels_;
  std::unique_ptr<WordId[]> order_;  // NOLINT(*-avoid-c-arrays)
  std::size_t size_ = 0;
  std::size_t room_ = 0;
};

}  // namespace wordladder::detail
