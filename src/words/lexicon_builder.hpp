// Gathers words in any order, with duplicates, and makes a `Lexicon` of them.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/work_meter.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

class LexiconBuilder {
 public:
  // A word that is added with this rarity is left out, even if another list adds it.
  static constexpr Rarity kExcluded = 0;

  // A word whose rarity has this added is withheld, unless another list adds it too.
  static constexpr Rarity kWithheld = kUnranked;

  explicit LexiconBuilder(Folding folding);

  // Both may widen the packing of every word so far.
  Code intern(std::string_view letter);
  KeyBuffer pack(const Spelling& word);
  [[nodiscard]] Packing packing() const { return lexicon_.packing_; }

  // Reserving too much is free, since the pages stay untouched. Growing by doubling touches
  // everything twice.
  void reserve(std::size_t letters, std::size_t words);

  void add(const Limb* key, std::size_t letters, Rarity rarity) {
    Pile& pile = piles_[letters];
    const std::size_t stride = packing().limbs(letters);
    if (rarity != kUnranked) {
      const bool follows_on =
          !pile.keys.empty() && pile.rarities.size() * stride == pile.keys.size();
      follows_on ? pile.rarities.push_back(rarity) : rate_next(letters, rarity);
    }
    for (std::size_t i = 0; i < stride; ++i) pile.keys.push_back(key[i]);
  }

  // A quicker `add` for an unranked word. It is valid only while a letter takes 8 bits.
  void add_bytes(const Limb* key, std::size_t letters) {
    std::vector<Limb>& keys = piles_[letters].keys;
    keys.emplace_back(key[0]);
    for (std::size_t i = 1; i * 8 < letters; ++i) keys.emplace_back(key[i]);
  }

  void mark_ranked() { lexicon_.ranked_ = true; }

  Lexicon finish(WorkMeter& meter, WordOrder order = WordOrder::sorted) &&;

 private:
  struct Pile {
    std::vector<Limb> keys;
    std::vector<Rarity> rarities;  // Words past its end are unranked.
  };

  [[nodiscard]] std::size_t words_of(std::size_t letters) const {
    return piles_[letters].keys.size() / packing().limbs(letters);
  }
  void rate_next(std::size_t letters, Rarity rarity);
  void repack(Packing packing);
  void renumber(const std::vector<Code>& codes);
  void settle(Pile& pile, WordTable& table);
  void withhold();

  Lexicon lexicon_;
  std::vector<Pile> piles_;
};

}  // namespace wordladder::detail
