#include "words/lexicon_builder.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "words/run_sort.hpp"

namespace wordladder::detail {

LexiconBuilder::LexiconBuilder(Folding folding) : piles_(1) { lexicon_.folding_ = folding; }

Code LexiconBuilder::intern(std::string_view letter) {
  const Code code = lexicon_.alphabet_.intern(letter);
  if (code > packing().largest()) repack(Packing::for_largest(code));
  return code;
}

void LexiconBuilder::reserve(std::size_t letters, std::size_t words) {
  if (letters >= piles_.size()) piles_.resize(letters + 1);
  piles_[letters].keys.reserve((piles_[letters].size + words) * packing().limbs(letters));
}

void LexiconBuilder::repack(Packing packing) {
  const Packing old = std::exchange(lexicon_.packing_, packing);
  for (std::size_t letters = 1; letters < piles_.size(); ++letters) {
    Pile& pile = piles_[letters];
    std::vector<Limb> keys(pile.size * packing.limbs(letters));
    for (std::size_t row = 0; row < pile.size; ++row) {
      const Limb* key = &pile.keys[row * old.limbs(letters)];
      packing.pack(&keys[row * packing.limbs(letters)], letters,
                   [&](std::size_t position) { return old.get(key, position); });
    }
    pile.keys = std::move(keys);
  }
}

void LexiconBuilder::renumber(const std::vector<Code>& codes) {
  const Packing layout = packing();
  // In bytes, the letters beyond ASCII are the ones with the top bit set.
  const Limb movable = layout.bits() == 8 ? 0x8080808080808080 : ~Limb{0};
  for (Pile& pile : piles_) {
    for (Limb& limb : pile.keys) {
      for (Limb left = limb & movable; left != 0;) {
        const unsigned shift = static_cast<unsigned>(std::countr_zero(left)) & ~(layout.bits() - 1);
        const Code code = static_cast<Code>(limb >> shift) & layout.largest();
        limb ^= Limb{code ^ codes[code]} << shift;
        left &= ~(Limb{layout.largest()} << shift);
      }
    }
  }
}

// Sorts a pile into a table and merges its duplicates, each keeping its most familiar rating.
void LexiconBuilder::settle(Pile& pile, WordTable& table) {
  const std::size_t stride = table.stride;
  if (stride == 1 && pile.rarities.empty() && !lexicon_.alphabet_.has_clusters()) {
    run_sort(pile.keys, std::less<>());
    pile.keys.erase(std::unique(pile.keys.begin(), pile.keys.end()), pile.keys.end());
    table.size = static_cast<WordId>(pile.keys.size());
    table.keys = std::move(pile.keys);
    if (lexicon_.ranked_) lexicon_.rarities_.resize(table.end(), kUnranked);
    return;
  }

  const auto key = [&](WordId row) { return pile.keys.data() + row * stride; };
  std::vector<WordId> order(pile.size);
  std::iota(order.begin(), order.end(), 0);
  run_sort(order, [&](WordId a, WordId b) { return lexicon_.key_precedes(key(a), key(b), table); });

  table.keys.reserve(pile.keys.size());
  if (lexicon_.ranked_) lexicon_.rarities_.reserve(table.first + pile.size);
  for (std::size_t i = 0; i < order.size();) {
    const Limb* word = key(order[i]);
    Rarity rarity = kUnranked;
    for (; i < order.size() && same_key(key(order[i]), word, stride); ++i) {
      if (order[i] < pile.rarities.size()) rarity = std::min(rarity, pile.rarities[order[i]]);
    }
    if (rarity == kExcluded) continue;
    for (std::size_t limb = 0; limb < stride; ++limb) table.keys.push_back(word[limb]);
    if (lexicon_.ranked_) lexicon_.rarities_.push_back(rarity);
    ++table.size;
  }
  pile = {};
}

Lexicon LexiconBuilder::finish(Pulse& pulse) && {
  if (const auto codes = lexicon_.alphabet_.sort(); !codes.empty()) renumber(codes);
  lexicon_.tables_.resize(piles_.size());
  for (std::size_t letters = 1; letters < piles_.size(); ++letters) {
    WordTable& table = lexicon_.tables_[letters];
    table.letters = letters;
    table.stride = packing().limbs(letters);
    table.first = lexicon_.tables_[letters - 1].end();
    pulse.beat(piles_[letters].size);
    settle(piles_[letters], table);
  }
  return std::move(lexicon_);
}

}  // namespace wordladder::detail
