// A number for each of some words, and those words in the order in which they got one. With depths
// as the numbers, that is both the table and the queue of a breadth-first search.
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

  // Does nothing if the word has a label. The processor cannot guess that, so there is no branch:
  // the word is always written to the queue, and counted only if it was new.
  void add(WordId word, std::uint32_t label) {
    std::uint32_t& own = labels_[word];
    const bool is_new = own == kNone;
    own -= (kNone - label) * std::uint32_t{is_new};
    order_[size_] = word;
    size_ += std::size_t{is_new};
  }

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
