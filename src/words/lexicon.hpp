// The words of a dictionary: packed, distinct, and numbered by length and then in code-point order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/spelling.hpp"
#include "words/alphabet.hpp"
#include "words/packing.hpp"
#include "words/rarity.hpp"

namespace wordladder::detail {

using WordId = std::uint32_t;
inline constexpr WordId kNoWord = std::numeric_limits<WordId>::max();

// The words of one length.
struct WordTable {
  std::size_t letters = 0;
  std::size_t stride = 0;  // Limbs in each key.
  WordId first = 0;
  WordId size = 0;
  std::vector<Limb> keys;

  [[nodiscard]] WordId end() const { return first + size; }
  [[nodiscard]] bool holds(WordId id) const { return id - first < size; }
  [[nodiscard]] const Limb* key(WordId id) const { return keys.data() + (id - first) * stride; }
};

// A word from a query, listed or not.
struct Term {
  Spelling spelling;
  std::vector<Limb> key;
  WordId id = kNoWord;

  [[nodiscard]] bool listed() const { return id != kNoWord; }
  [[nodiscard]] std::size_t letters() const { return spelling.size(); }
  friend bool operator==(const Term& a, const Term& b) {
    return a.spelling.text == b.spelling.text;
  }
};

class Lexicon {
 public:
  [[nodiscard]] WordId size() const { return tables_.back().end(); }
  [[nodiscard]] std::size_t longest() const { return tables_.size() - 1; }
  [[nodiscard]] Packing packing() const { return packing_; }
  [[nodiscard]] Folding folding() const { return folding_; }

  // An empty table for a length that has no words.
  [[nodiscard]] const WordTable& table(std::size_t letters) const {
    return tables_[letters < tables_.size() ? letters : 0];
  }
  [[nodiscard]] const WordTable& table_of(WordId id) const;

  [[nodiscard]] bool ranked() const { return ranked_; }
  [[nodiscard]] Rarity rarity(WordId id) const {
    return rarities_.empty() ? kUnranked : rarities_[id];
  }

  // Throws for what cannot be a word.
  [[nodiscard]] Term term(std::string_view word) const;
  [[nodiscard]] Term term(WordId id) const { return term(text(id)); }

  [[nodiscard]] std::string text(WordId id) const;
  [[nodiscard]] std::string text(const Term& term) const {
    return display(term.spelling.text, folding_);
  }
  [[nodiscard]] std::vector<std::string> texts(std::span<const WordId> ids) const;

  // Code-point order, which is id order only within one length.
  [[nodiscard]] bool precedes(WordId a, WordId b) const;
  void sort_unique(std::vector<WordId>& ids) const;

 private:
  friend class LexiconBuilder;

  [[nodiscard]] std::string folded_text(const Limb* key, std::size_t letters) const;
  [[nodiscard]] bool text_precedes(const Limb* a, const Limb* b, std::size_t letters) const;
  [[nodiscard]] bool key_precedes(const Limb* a, const Limb* b, const WordTable& table) const {
    if (alphabet_.has_clusters()) return text_precedes(a, b, table.letters);
    return std::lexicographical_compare(a, a + table.stride, b, b + table.stride);
  }

  Folding folding_;
  Alphabet alphabet_;
  Packing packing_ = Packing::for_largest(0);
  std::vector<WordTable> tables_;  // By length, from 0.
  std::vector<Rarity> rarities_;   // By id; empty if no list was ranked.
  bool ranked_ = false;
};

}  // namespace wordladder::detail
