// Finds a word's anagrams: the words whose letters, once sorted, are the same as its own.
#pragma once

#include "graph/mask_index.hpp"

namespace wordladder::detail {

class AnagramIndex {
 public:
  AnagramIndex(const WordTable& table, Packing packing, CliqueCounter& counter);
  AnagramIndex(const AnagramIndex&) = delete;
  AnagramIndex& operator=(const AnagramIndex&) = delete;

  // `self` is the id of `key`, if it has one.
  void neighbors(const Limb* key, WordId self, LinkBuffer& links) const;

  void for_each_clique(const TakeClique& take) const { index_.for_each_clique(take); }

 private:
  Packing packing_;
  WordTable signatures_;
  MaskIndex index_;
};

}  // namespace wordladder::detail
