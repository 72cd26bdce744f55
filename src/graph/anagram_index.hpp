// Finds a word's anagrams: the words whose letters, once sorted, are the same as its own.
#pragma once

#include "graph/mask_index.hpp"

namespace wordladder::detail {

class AnagramIndex {
 public:
  AnagramIndex(const WordTable& table, Packing packing, CliqueCounter& counter)
      : packing_(packing),
        sorted_(with_letters_sorted(table)),
        index_(MaskIndex::of_whole_words(sorted_)) {
    index_.make_cliques(counter);
  }
  AnagramIndex(const AnagramIndex&) = delete;

  // `self` is the id of `key`, if it has one.
  void neighbors(const Limb* key, WordId self, LinkBuffer& links) const {
    KeyBuffer sorted;  // NOLINT(*-member-init): written before it is read
    if (self == kNoWord) sort_letters(key, sorted_.letters, sorted.data());
    index_.collect(self == kNoWord ? sorted.data() : sorted_.key(self), links);
    std::erase(links.words, self);
  }

  void list_cliques(CliqueList& cliques) const { index_.list_cliques(cliques); }

 private:
  void sort_letters(const Limb* key, std::size_t letters, Limb* sorted) const {
    std::array<Code, kMaxLetters> codes;  // NOLINT(*-member-init): filled below
    for (std::size_t p = 0; p < letters; ++p) codes[p] = packing_.get(key, p);
    std::sort(codes.data(), codes.data() + letters);
    packing_.pack(sorted, letters, [&](std::size_t p) { return codes[p]; });
  }

  [[nodiscard]] WordTable with_letters_sorted(WordTable table) const {
    for (std::size_t at = 0; at < table.keys.size(); at += table.stride) {
      sort_letters(&table.keys[at], table.letters, &table.keys[at]);
    }
    return table;
  }

  Packing packing_;
  WordTable sorted_;
  MaskIndex index_;
};

}  // namespace wordladder::detail
