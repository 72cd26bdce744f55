// A language's graphemes, and the words that are built of them. data/en/phonics.txt lists the
// first.
#pragma once

#include "language/language.hpp"

namespace wordladder::detail {

// One grapheme with one of its sounds. The views last as long as the language.
struct Grapheme {
  std::string_view name;   // "sh", "a-e", or "ow:snow" for a sound that is taught apart.
  std::string_view sound;  // As a teacher writes it.
  std::vector<std::string_view> phones;
  std::string_view stage;  // Empty if it is in none.

  [[nodiscard]] std::string_view letters() const { return name.substr(0, name.find(':')); }
};

// In their order of teaching. Throws `Error` if the language has none.
std::vector<Grapheme> graphemes_of(const Language& language);

// Visits each word with the places of its graphemes in `graphemes_of`.
using SoundedWordVisit = std::function<void(std::string_view, std::vector<std::size_t>)>;
void for_each_sounded_word(const Language& language, const SoundedWordVisit& visit);

inline bool is_split_digraph(std::string_view grapheme) { return grapheme.ends_with("-e"); }

// The word that the graphemes spell: `cake` for `c a-e k`.
std::string spelt_by(const std::vector<std::string>& graphemes);

// The cards that can build each of the words in turn, sorted. A word may need one card twice.
std::vector<std::string> cards_for(const std::vector<std::vector<std::string>>& words);

}  // namespace wordladder::detail
