// Gives numbers to some words, and remembers the order in which they got them. With depths as the
// numbers, it is both the table and the queue of a breadth-first search.
#pragma once

#include <memory>
#include <utility>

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

  // A word that has a label keeps it. The processor cannot guess whether it has one, so there is no
  // branch: the word is always written down, and counted only if it was new. Most words are not
  // new, so they are first sifted out by a loop that changes no label.
  void add(std::span<const WordId> words, std::uint32_t label) {
    std::array<WordId, 256> sifted;  // NOLINT(*-member-init): written before it is read
    const auto labels = labels_.view();
    while (!words.empty()) {
      const std::span<const WordId> some = words.first(std::min(words.size(), sifted.size()));
      words = words.subspan(some.size());
      std::size_t count = 0;
#pragma GCC unroll 4
      for (const WordId word : some) {
        sifted[count] = word;
        count += std::size_t{labels[word] == kNone};
      }
      std::size_t size = size_;
      for (const WordId word : std::span(sifted).first(count)) {
        order_[size] = word;
        size += std::size_t{std::exchange(labels[word], label) == kNone};  // It may come twice.
      }
      size_ = size;
    }
  }
  void add(WordId word, std::uint32_t label) {
    if (!has(word)) labels_[order_[size_++] = word] = label;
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
