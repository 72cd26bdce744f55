// Turns UTF-8 into letters: NFC, folding and grapheme clusters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/text.hpp"

namespace wordladder::detail {

// What keeps a piece of text from being a plain word, mildest first.
enum class Flaw { none, punctuation, space, hyphen, apostrophe, too_long, control, not_utf8 };

// A folded word. No Greek or Hebrew letter has its final form here; `display` restores those.
struct Spelling {
  std::string text;
  std::vector<std::uint16_t> ends;  // Where each letter ends in `text`.
  Flaw flaw = Flaw::none;  // The worst flaw. From `too_long` on, the spelling has no letters.

  [[nodiscard]] std::size_t size() const { return ends.size(); }
  [[nodiscard]] std::string_view operator[](std::size_t position) const {
    const std::size_t begin = position == 0 ? 0 : ends[position - 1];
    return std::string_view(text).substr(begin, ends[position] - begin);
  }
  [[nodiscard]] std::vector<std::string_view> letters() const {
    std::vector<std::string_view> all(size());
    for (std::size_t p = 0; p < size(); ++p) all[p] = (*this)[p];
    return all;
  }
};

// The number of places at which two words of one length differ.
inline std::size_t hamming_distance(const Spelling& a, const Spelling& b) {
  std::size_t count = 0;
  for (std::size_t p = 0; p < a.size(); ++p) count += a[p] != b[p] ? 1 : 0;
  return count;
}

// Trims white space and drops invisible characters such as a stray byte-order mark.
Spelling spell(std::string_view text, const Folding& folding);

// Like `spell`, but throws for what cannot be a word at all.
Spelling spell_word(std::string_view text, const Folding& folding);

// Folded text as it is printed.
std::string display(std::string text, const Folding& folding);

// Whether `text` has a letter of some script, as a number or a bullet has not.
bool has_letter(std::string_view text);

// Whether `code_point` is a letter or digit that never joins with a neighbour of the same kind, so
// that a word of them can be folded one code point at a time.
bool stands_alone(std::int32_t code_point, const Folding& folding);

// Whether `text` is one character that stands for the ASCII `letters`, as `ĳ` does for `ij`.
bool is_ligature_of(std::string_view text, std::string_view letters);

// A lower bound for the letters that `code_point` adds to a word. Summed over a word, it is at most
// the number of its letters.
int least_letters(std::int32_t code_point, const Folding& folding);

struct Casing {
  bool starts_upper = false;
  bool has_upper = false;
  bool has_lower = false;

  [[nodiscard]] bool all_upper() const { return has_upper && !has_lower; }
  friend bool operator==(const Casing&, const Casing&) = default;
};

Casing casing_of(std::string_view text);

// Returns a number that roughly tells scripts apart. Latin is 0, and phonetic signs count as
// another script.
int script_of(std::string_view text);

// Whether some letter is written from right to left, as in Arabic and Hebrew.
bool runs_right_to_left(std::string_view text);

// The terminal columns that `text` takes.
std::size_t display_width(std::string_view text);

}  // namespace wordladder::detail
