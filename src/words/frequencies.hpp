// The figures that lists gave in a column of frequencies, kept so that they can be shown again.
#pragma once

#include <optional>
#include <unordered_map>

#include "base/lock_free.hpp"
#include "text/spelling.hpp"
#include "words/rarity.hpp"

namespace wordladder::detail {

class Frequencies {
 public:
  explicit Frequencies(const Folding& folding) : folding_(folding) {}

  // Nothing may be asking yet. `entry` is spelt as its list has it.
  void add(std::string_view entry, double figure, Rarity rarity) {
    entries_.push_back({std::string(entry), figure, rarity});
  }

  [[nodiscard]] bool empty() const { return entries_.empty(); }

  // A word that came more than once has the figure that made it most familiar.
  [[nodiscard]] std::optional<double> of(std::string_view word) const {
    // Few jobs ask, so the entries are folded only now.
    const ByWord& by_word = by_word_.get([this] {
      ByWord made;
      for (const Entry& entry : entries_) {
        const Entry*& best = made[spell(entry.text, folding_).text];
        if (best == nullptr || entry.rarity < best->rarity) best = &entry;
      }
      return made;
    });
    const auto found = by_word.find(spell(word, folding_).text);
    return found == by_word.end() ? std::nullopt : std::optional(found->second->figure);
  }

 private:
  struct Entry {
    std::string text;
    double figure;
    Rarity rarity;
  };
  using ByWord = std::unordered_map<std::string, const Entry*>;

  Folding folding_;
  std::vector<Entry> entries_;
  Lazy<ByWord> by_word_;
};

}  // namespace wordladder::detail
