// The words of a dictionary: packed, distinct, and numbered by length and then in code-point order.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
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

inline bool has_repeat(std::vector<WordId> words) {
  std::sort(words.begin(), words.end());
  return std::adjacent_find(words.begin(), words.end()) != words.end();
}

// Words with consecutive ids.
struct WordRange {
  WordId first = 0;
  WordId size = 0;

  [[nodiscard]] WordId end() const { return first + size; }
  // An id below `first` wraps around to a large number, so one comparison tests both bounds.
  [[nodiscard]] bool holds(WordId id) const { return id - first < size; }
};

// A value for each word of a range.
template <class T>
class WordMap {
 public:
  explicit WordMap(WordRange range = {}, T value = {})
      : first_(range.first), values_(range.size, value) {}

  T& operator[](WordId id) {
    assert(id - first_ < values_.size());
    return values_[id - first_];
  }
  const T& operator[](WordId id) const { return const_cast<WordMap&>(*this)[id]; }

  // A loop can keep this view in registers. Given the map itself, the compiler must assume that any
  // write could move it.
  struct View {
    T& operator[](WordId id) const { return values[id - first]; }

    T* values;
    WordId first;
  };
  View view() { return {values_.data(), static_cast<WordId>(first_)}; }

  // Reuses the map for another range. Only new room is filled with `value`: the old values remain.
  void cover(WordRange range, T value = {}) {
    first_ = range.first;
    if (range.size > values_.size()) values_.resize(range.size, value);
  }

 private:
  std::size_t first_;
  std::vector<T> values_;
};

// `as_given` spares the sort, and leaves duplicates. No word can then be looked up, so such
// a lexicon is good only for the length of a classic ladder, whose ends need not be listed.
enum class WordOrder { sorted, as_given };

// The words of one length.
struct WordTable : WordRange {
  std::size_t letters = 0;
  std::size_t stride = 0;  // Limbs in each key.
  std::vector<Limb> keys;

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
  [[nodiscard]] WordRange all() const { return {0, size()}; }
  [[nodiscard]] std::size_t longest() const { return tables_.size() - 1; }
  [[nodiscard]] Packing packing() const { return packing_; }
  [[nodiscard]] const Folding& folding() const { return folding_; }
  [[nodiscard]] std::int32_t first_code_point(Code letter) const {
    return alphabet_.first_code_point(letter);
  }

  // An empty table for a length that has no words.
  [[nodiscard]] const WordTable& table(std::size_t letters) const {
    return tables_[letters < tables_.size() ? letters : 0];
  }
  [[nodiscard]] const WordTable& table_of(WordId id) const;

  [[nodiscard]] bool ranked() const { return ranked_; }
  [[nodiscard]] Rarity rarity(WordId id) const {
    return rarities_.empty() ? kUnranked : rarities_[id];
  }

  // Whether words can differ in `rank`, through familiarity or marks.
  [[nodiscard]] bool ranks_differ() const { return ranked_ || !marks_.empty(); }
  [[nodiscard]] Mark mark(WordId id) const {
    if (marks_.empty()) return Mark::none;
    const std::uint8_t known = __atomic_load_n(&marks_[id], __ATOMIC_RELAXED);
    return known == kUnjudged ? judge(id) : static_cast<Mark>(known);
  }
  [[nodiscard]] Rarity rank(WordId id) const { return rank_of(rarity(id), mark(id)); }
  [[nodiscard]] Rarity value_on(Scale scale, WordId id) const {
    return scale == Scale::rarity ? rarity(id) : rank(id);
  }
  [[nodiscard]] bool is_under(WordId id, Ceiling ceiling) const {
    return ceiling.most == kAnyRarity || value_on(ceiling.scale, id) <= ceiling.most;
  }

  // These change the lexicon, so nothing may be using it yet. `mark_by` calls `judge` only when a
  // word's mark is first needed, since a query meets few words. `drop_if` renumbers the words.
  void set_mark(WordId id, Mark mark);
  void mark_by(std::function<Mark(const std::string&)> judge);
  template <class IsUnwanted>
  void drop_if(IsUnwanted is_unwanted) {
    std::vector<WordId> ids;
    for (WordId id = 0, end = size(); id < end; ++id) {
      if (is_unwanted(id)) ids.push_back(id);
    }
    drop(ids);
  }
  void set_withheld(RatedWords words) { withheld_ = std::move(words); }

  // The words that an excluded list took out.
  [[nodiscard]] RatedWords excluded() const;

  // The offensive words of a ready list, which count as listed only for someone who names them.
  [[nodiscard]] const RatedWords& withheld() const { return withheld_; }
  [[nodiscard]] const RatedWords::value_type* find_withheld(std::string_view word) const;
  [[nodiscard]] bool withholds(std::string_view word) const {
    return find_withheld(word) != nullptr;
  }

  // The listed words that differ from `word` only in accents.
  [[nodiscard]] std::vector<WordId> with_other_accents(const Term& word) const;

  // These return `kNoLetter` or `kNoWord` if the lexicon has no such letter or word.
  [[nodiscard]] Code code_of(std::string_view letter) const { return alphabet_.find(letter); }
  [[nodiscard]] WordId find(const Limb* key, std::size_t letters) const;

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
  [[nodiscard]] std::vector<WordId> sorted(std::span<const WordId> distinct_ids) const;

 private:
  friend class LexiconBuilder;

  static constexpr std::uint8_t kUnjudged = 0xFF;

  [[nodiscard]] Mark judge(WordId id) const;
  void drop(std::span<const WordId> ids);  // `ids` must ascend.
  [[nodiscard]] std::string folded_text(const Limb* key, std::size_t letters) const;
  [[nodiscard]] bool text_precedes(const Limb* a, const Limb* b, std::size_t letters) const;
  [[nodiscard]] bool key_precedes(const Limb* a, const Limb* b, const WordTable& table) const {
    if (alphabet_.has_clusters()) return text_precedes(a, b, table.letters);
    if (table.stride == 1) return *a < *b;
    return std::lexicographical_compare(a, a + table.stride, b, b + table.stride);
  }

  Folding folding_;
  Alphabet alphabet_;
  Packing packing_ = Packing::for_largest(0);
  std::vector<WordTable> tables_;            // By length, from 0.
  std::vector<Rarity> rarities_;             // By id; empty if no list was ranked.
  mutable std::vector<std::uint8_t> marks_;  // By id; empty if no word has one.
  std::function<Mark(const std::string&)> judge_;
  RatedWords withheld_;
  std::vector<Limb> excluded_;  // For each word: its length, its rarity, then its key.
  bool ranked_ = false;
  WordOrder order_ = WordOrder::sorted;
};

}  // namespace wordladder::detail
