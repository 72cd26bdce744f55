// One scale for how unfamiliar a word is: SCOWL's size levels, with room between them for ranks.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "wordladder/source.hpp"

namespace wordladder::detail {

using Rarity = std::uint32_t;

constexpr Rarity rarity_of_level(unsigned level) { return level << 24; }
constexpr unsigned level_of(Rarity rarity) { return (rarity - 1) / rarity_of_level(1) + 1; }

inline constexpr Rarity kCommonest = rarity_of_level(20);
inline constexpr Rarity kEveryday = rarity_of_level(35);
inline constexpr Rarity kStandard = rarity_of_level(70);
inline constexpr Rarity kRarest = rarity_of_level(105);

// The rarity of a word whose list says nothing of familiarity. If another list ranks the word, that
// rarity is used.
inline constexpr Rarity kUnranked = kRarest + 1;
inline constexpr Rarity kAnyRarity = std::numeric_limits<Rarity>::max();

using RatedWords = std::vector<std::pair<std::string, Rarity>>;

// Rarity cannot tell which everyday words are for children. Only a language can.
constexpr Rarity ceiling_of(Vocabulary vocabulary) {
  if (vocabulary <= Vocabulary::everyday) return kEveryday;
  return vocabulary == Vocabulary::standard ? kStandard : kAnyRarity;
}

constexpr Vocabulary smallest_vocabulary(Rarity rarity) {
  if (rarity <= kEveryday) return Vocabulary::everyday;
  return rarity <= kStandard ? Vocabulary::standard : Vocabulary::large;
}

// When words are chosen for someone, the lowest rank goes first. An unmarked word's rank is its
// rarity. Unsuitable words rank above all of those, and offensive words higher still. Among words
// with one mark, rarity still gives the order.
constexpr Rarity rank_of(Rarity rarity, Mark mark) {
  if (mark == Mark::none) return rarity;
  return rarity_of_level(mark == Mark::unsuitable ? 110 : 170) + rarity / 2;
}

enum class Scale { rarity, rank };

// A bound on the words that a search may use.
struct Ceiling {
  Rarity most = kAnyRarity;
  Scale scale = Scale::rarity;
};

// The commonest third of a ranked list is everyday, and two thirds are standard.
constexpr Rarity rarity_of_place(std::uint64_t commoner_entries, std::uint64_t entries) {
  return static_cast<Rarity>(1 + commoner_entries * kRarest / entries);
}

}  // namespace wordladder::detail
