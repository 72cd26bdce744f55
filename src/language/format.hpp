// The file that holds what is known of a language. `tools/language` writes it at build time.
//
// It is `kLanguageMagic` and then an archive. An archive is a line "NAME SIZE" for each part, an
// empty line, and the parts one after another. A query maps the file and touches only its own
// parts.
//
//   name, credit              text
//   drop-accents              present if the language's games do
//   keep-letters              those that keep their accents even so
//   children                  present if some levels are those of `kChildren`
//   letters                   the alphabet, separated by spaces; the first has the number 1
//   words/N, rare/N           runs of the words of N letters, with their levels; `rare` has those
//                             that only `large` holds. N is 0 where lengths are mixed
//   marks/N                   a run of marked words, listed or not, with their `Mark`s
//   bases, meanings           tables
//
// A run gives each word as a byte for how many letters to drop from the end of the word before, a
// byte for each letter to add, and a byte that is `kValueBit` plus its value.
//
// A table is an archive of gzipped shards, each named by `shard_of` its keys. A shard has lines of
// a key, a tab and a value, sorted by key. A value in `meanings` is a part of speech, a tab, a kind
// (below), and then text.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "wordladder/language.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kLanguageMagic = "wordladder-language 1\n";
inline constexpr std::string_view kLanguageEnding = ".language";

inline constexpr unsigned kValueBit = 0x80;

constexpr Mark mark_of_grade(unsigned value) {
  return std::min(static_cast<Mark>(value), Mark::offensive);
}

inline constexpr char kPlainSense = ' ';
inline constexpr char kOffensiveSense = '!';
inline constexpr char kSensesOfBase = '>';  // The text is a base, whose senses of that kind apply.

// The first two bytes, where they are letters of ASCII.
inline std::string shard_of(std::string_view key) {
  std::string name(key.substr(0, 2));
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c < 'a' || c > 'z'; }, '_');
  return name;
}

}  // namespace wordladder::detail
