// Finds the words in one line of plain text. docs/word-lists.md has these rules.
#pragma once

#include "read/rows.hpp"
#include "text/spelling.hpp"

namespace wordladder::detail {

// A word or a phrase, and what is then said of it: `cold - not warm`, `4 ice cream`.
struct Line {
  std::string_view entry;
  std::string_view rest;  // From the gap or the sign that ends the entry.

  // The dash, colon or other sign that the rest starts with, if it does; and the text after that.
  [[nodiscard]] std::string_view lead() const;
  [[nodiscard]] std::string_view gloss() const;

  // False if the rest might be more words, or the entry a label: `cat, dog` and `pets: cat dog`.
  [[nodiscard]] bool is_clear() const;
};

Line line_of(std::string_view row);

// The same for a row that is known to start with its word, whatever follows.
Line definition_of(std::string_view row);

// The pieces between spaces, separators, arrows and brackets, each with any full stop after it.
Cells pieces_of(std::string_view text);
std::string_view without_stop(std::string_view piece);

// Cuts `new york 1200` into the phrase and each piece that has no letter.
Cells phrases_and_figures(std::string_view row);

// A word that needs no other rule to be read. A number is one too.
bool is_bare_word(std::string_view text);

// Whether there are several, and all have as many letters.
bool have_one_length(const Cells& words);

// `noun`, `adj.` and the like.
bool is_part_of_speech(std::string_view text);

}  // namespace wordladder::detail
