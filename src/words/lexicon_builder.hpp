// Gathers words in any order, with duplicates, and makes a `Lexicon` of them.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "pulse.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

class LexiconBuilder {
 public:
  // Given as a rarity, takes the word out whoever else adds it.
  static constexpr Rarity kExcluded = 0;

  explicit LexiconBuilder(Folding folding);

  // May widen the packing of every word so far.
  Code intern(std::string_view letter);
  [[nodiscard]] Packing packing() const { return lexicon_.packing_; }

  // Untouched memory is free, while growing by doubling touches everything twice.
  void reserve(std::size_t letters, std::size_t words);

  void add(const Limb* key, std::size_t letters, Rarity rarity) {
    if (letters >= piles_.size()) piles_.resize(letters + 1);
    Pile& pile = piles_[letters];
    const std::size_t stride = packing().limbs(letters);
    if (rarity != kUnranked) {
      pile.rarities.resize(pile.size, kUnranked);
      pile.rarities.push_back(rarity);
    }
    for (std::size_t i = 0; i < stride; ++i) pile.keys.push_back(key[i]);
    ++pile.size;
  }

  void mark_ranked() { lexicon_.ranked_ = true; }

  Lexicon finish(Pulse& pulse) &&;

 private:
  struct Pile {
    std::vector<Limb> keys;
    std::vector<Rarity> rarities;  // Words past its end are unranked.
    std::size_t size = 0;
  };

  void repack(Packing packing);
  void renumber(const std::vector<Code>& codes);
  void settle(Pile& pile, WordTable& table);

  Lexicon lexicon_;
  std::vector<Pile> piles_;
};

}  // namespace wordladder::detail
