#include "words/lexicon_builder.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "words/radix_sort.hpp"
#include "words/run_sort.hpp"

namespace wordladder::detail {
namespace {

// Sorts short keys in place, with no table of positions.
template <std::size_t Stride>
void sort_unique_keys(std::vector<Limb>& keys) {
  struct __attribute__((may_alias)) Key {
    std::array<Limb, Stride> limbs;
  };
  const auto less = [](const Key& a, const Key& b) {
    for (std::size_t i = 0; i + 1 < Stride; ++i) {
      if (a.limbs[i] != b.limbs[i]) return a.limbs[i] < b.limbs[i];
    }
    return a.limbs.back() < b.limbs.back();
  };
  const auto not_less = [&](const Key& a, const Key& b) { return !less(a, b); };
  Key* first = reinterpret_cast<Key*>(keys.data());
  Key* last = first + keys.size() / Stride;
  if (std::adjacent_find(first, last, not_less) == last) return;
  if (is_shuffled(keys, Stride)) {
    radix_sort<Stride>(keys);
    first = reinterpret_cast<Key*>(keys.data());
    last = first + keys.size() / Stride;
  } else {
    std::vector<Key> spare;
    run_sort(first, last, less, spare);
  }
  keys.resize(static_cast<std::size_t>(std::unique(first, last, not_less) - first) * Stride);
}

}  // namespace

LexiconBuilder::LexiconBuilder(Folding folding) : piles_(kMaxLetters + 1) {
  lexicon_.folding_ = folding;
}

Code LexiconBuilder::intern(std::string_view letter) {
  const Code code = lexicon_.alphabet_.intern(letter);
  if (code > packing().largest()) repack(Packing::for_largest(code));
  return code;
}

KeyBuffer LexiconBuilder::pack(const Spelling& word) {
  // A new letter can change the packing, so all are met before any is packed.
  std::vector<Code> codes(word.size());
  for (std::size_t p = 0; p < word.size(); ++p) codes[p] = intern(word[p]);
  KeyBuffer key;  // NOLINT(*-member-init): `pack` clears what it uses
  packing().pack(key.data(), word.size(), [&](std::size_t p) { return codes[p]; });
  return key;
}

void LexiconBuilder::reserve(std::size_t letters, std::size_t words) {
  piles_[letters].keys.reserve((words_of(letters) + words) * packing().limbs(letters));
}

void LexiconBuilder::rate_next(std::size_t letters, Rarity rarity) {
  Pile& pile = piles_[letters];
  pile.rarities.reserve(pile.keys.capacity() / packing().limbs(letters));
  pile.rarities.resize(words_of(letters), kUnranked);
  pile.rarities.push_back(rarity);
}

void LexiconBuilder::repack(Packing packing) {
  const Packing old = std::exchange(lexicon_.packing_, packing);
  for (std::size_t letters = 1; letters < piles_.size(); ++letters) {
    Pile& pile = piles_[letters];
    const std::size_t rows = pile.keys.size() / old.limbs(letters);
    std::vector<Limb> keys(rows * packing.limbs(letters));
    for (std::size_t row = 0; row < rows; ++row) {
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
  const bool by_codes = !lexicon_.alphabet_.has_clusters();
  const bool sorts_keys = pile.rarities.empty() && stride <= 3;
  // With clusters, the order of codes is not quite that of the text, but leaves little to do.
  if (sorts_keys) {
    const auto sort = stride == 1 ? sort_unique_keys<1>
                                  : (stride == 2 ? sort_unique_keys<2> : sort_unique_keys<3>);
    sort(pile.keys);
  }
  if (sorts_keys && by_codes) {
    table.size = static_cast<WordId>(pile.keys.size() / stride);
    table.keys = std::move(pile.keys);
    if (lexicon_.ranked_) lexicon_.rarities_.resize(table.end(), kUnranked);
    return;
  }

  // A ready list comes in order, and then need not be copied.
  const bool all_rated = pile.rarities.size() == pile.keys.size();
  if (by_codes && stride == 1 && all_rated && lexicon_.ranked_ &&
      std::adjacent_find(pile.keys.begin(), pile.keys.end(), std::greater_equal()) ==
          pile.keys.end() &&
      std::find(pile.rarities.begin(), pile.rarities.end(), kExcluded) == pile.rarities.end()) {
    table.size = static_cast<WordId>(pile.keys.size());
    table.keys = std::move(pile.keys);
    if (table.first == 0) return lexicon_.rarities_.swap(pile.rarities);
    lexicon_.rarities_.insert(lexicon_.rarities_.end(), pile.rarities.begin(), pile.rarities.end());
    pile = {};
    return;
  }

  const auto key = [keys = pile.keys.data(), stride](WordId row) { return keys + row * stride; };
  std::vector<WordId> order(words_of(table.letters));
  std::iota(order.begin(), order.end(), 0);
  run_sort(order, [&](WordId a, WordId b) { return lexicon_.key_precedes(key(a), key(b), table); });

  table.keys.reserve(pile.keys.size());
  if (lexicon_.ranked_) lexicon_.rarities_.reserve(table.first + order.size());
  for (std::size_t i = 0; i < order.size();) {
    const Limb* word = key(order[i]);
    Rarity rarity = kAnyRarity;
    bool is_excluded = false;
    for (; i < order.size() && same_key(key(order[i]), word, stride); ++i) {
      const Rarity given = order[i] < pile.rarities.size() ? pile.rarities[order[i]] : kUnranked;
      is_excluded |= given == kExcluded;
      if (given != kExcluded) rarity = std::min(rarity, given);
    }
    if (is_excluded && rarity != kAnyRarity) {
      std::vector<Limb>& excluded = lexicon_.excluded_;
      excluded.insert(excluded.end(), {table.letters, rarity});
      excluded.insert(excluded.end(), word, word + stride);
    }
    if (is_excluded) continue;
    for (std::size_t limb = 0; limb < stride; ++limb) table.keys.push_back(word[limb]);
    if (lexicon_.ranked_) lexicon_.rarities_.push_back(rarity);
    ++table.size;
  }
  pile = {};
}

void LexiconBuilder::withhold() {
  const std::vector<Rarity>& rarities = lexicon_.rarities_;
  const auto next_from = [&](auto start) {
    return std::find_if(start, rarities.end(), [](Rarity rarity) { return rarity > kWithheld; });
  };
  std::vector<WordId> ids;
  for (auto at = next_from(rarities.begin()); at != rarities.end(); at = next_from(at + 1)) {
    ids.push_back(static_cast<WordId>(at - rarities.begin()));
    lexicon_.withheld_.emplace_back(lexicon_.text(ids.back()), *at - kWithheld);
  }
  lexicon_.drop(ids);
}

Lexicon LexiconBuilder::finish(WorkMeter& meter, WordOrder order) && {
  if (const auto codes = lexicon_.alphabet_.sort(); !codes.empty()) renumber(codes);
  while (piles_.size() > 1 && piles_.back().keys.empty()) piles_.pop_back();
  lexicon_.tables_.resize(piles_.size());
  lexicon_.order_ = order;
  for (std::size_t letters = 1; letters < piles_.size(); ++letters) {
    WordTable& table = lexicon_.tables_[letters];
    table.letters = letters;
    table.stride = packing().limbs(letters);
    table.first = lexicon_.tables_[letters - 1].end();
    meter.add(words_of(letters));
    if (order == WordOrder::sorted) {
      settle(piles_[letters], table);
    } else {
      assert(!lexicon_.ranked_ && piles_[letters].rarities.empty());
      table.size = static_cast<WordId>(words_of(letters));
      table.keys = std::move(piles_[letters].keys);
    }
  }
  withhold();
  return std::move(lexicon_);
}

}  // namespace wordladder::detail
