// The file that holds what is known of a language. `tools/language` writes it at build time.
//
// It is `kLanguageMagic` and then an archive. An archive is a line "NAME SIZE" for each part, an
// empty line, and the parts one after another. A query maps the file and touches only its own
// parts.
//
//   name, credit      text
//   drop-accents      present if the language's games do
//   keep-letters      those that keep their accents even so
//   stand-ins         what people type for letters that their keyboard lacks: "ae=ä,ss=ß"
//   children          present if some words are for children
//   letters           the alphabet, separated by spaces; the first has the number 1
//   words/N, rare/N   runs of the words of N letters, with their ratings. `rare` has those
//                     that only `large` holds. N is 0 where lengths are mixed.
//   marks/N           a run of marked words, listed or not, with their `Mark`s
//   words:traits/N    a byte for each everyday word of words/N: `kNoTraits` plus its `Trait`s
//   words:written/N   how the words of N letters are written, where that is not only as they are
//                     typed. They are in the order of the words, each word's usual spelling first.
//                     A byte of up to `kMostDropped` ends a spelling, and drops so many bytes from
//                     it. Any other byte is added, to make the next.
//   words:bases, words:meanings, words:clues       tables, by word
//   words:countries   a table of the words that only "us" or only "uk" spells so
//   words:sounds      a table. Under "graphemes" is each one's name, sound, phones and stage. Under
//                     "words" is each word, and the numbers of its graphemes, from 0. Under
//                     "alike" are sounds that some speakers say alike.
//   words:phrases, words:themes, words:calendar    the files of those names, without comments
//   words:unknown-language    in the built-in language, what to avoid in a list of no known one
//
// A run stores sorted words by what each shares with the one before. A word is one byte for each
// letter that it adds, and then a byte of `kTopBit` plus the number of letters that the next word
// drops. The words' values follow, last word first, each plus `kTopBit`. Letters and values
// compress better apart, which matters for the JavaScript package.
//
// A table is an archive of gzipped shards, each named by `shard_of` its keys. A shard has lines of
// a key, a tab and a value, sorted by key. A meaning is a part of speech, a tab, a kind
// (below), and then text.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "words/rarity.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kLanguageMagic = "wordladder-language 3\n";
inline constexpr std::string_view kLanguageEnding = ".language";

// Parts stand in the order of their names. These come last, away from the pages that a query maps.
inline constexpr std::string_view kBasesPart = "words:bases";
inline constexpr std::string_view kMeaningsPart = "words:meanings";
inline constexpr std::string_view kCluesPart = "words:clues";
inline constexpr std::string_view kPhrasesPart = "words:phrases";
inline constexpr std::string_view kThemesPart = "words:themes";
inline constexpr std::string_view kCalendarPart = "words:calendar";
inline constexpr std::string_view kWrittenPart = "words:written";
inline constexpr std::string_view kCountriesPart = "words:countries";
inline constexpr std::string_view kSoundsPart = "words:sounds";
inline constexpr std::string_view kTraitsPart = "words:traits";
inline constexpr std::string_view kUnknownLanguagePart = "words:unknown-language";

// The parts of the built-in language that are needed whatever list is in use.
inline constexpr std::array kPartsForAnyList{kPhrasesPart, kUnknownLanguagePart};

// The JavaScript package keeps each table in a file of its own: "en.meanings".
inline std::string file_of_table(const std::string& code, std::string_view part) {
  return code + "." + std::string(part.substr(part.find(':') + 1));
}

inline constexpr unsigned kTopBit = 0x80;
inline constexpr unsigned kMostDropped = 31;

// A word's value is its level, plus one of these if it applies. A word for children has a level of
// at most 20, and an offensive word one of 70 to 80, so neither sum can be mistaken for a level.
inline constexpr unsigned kForChildren = 100;
inline constexpr unsigned kOffensive = 19;

struct Rating {
  constexpr explicit Rating(unsigned value)
      : is_offensive(value > 80 && value < kForChildren),
        rarity(rarity_of_level(
            std::max(is_offensive ? value - kOffensive : value % kForChildren, 1U))),
        vocabulary(value > kForChildren ? Vocabulary::children : smallest_vocabulary(rarity)) {}

  bool is_offensive;
  Rarity rarity;
  Vocabulary vocabulary;  // The smallest that holds the word.
};

enum Trait : unsigned {
  kForm = 1,  // It is inflected, or looks like a plural.
  kDull = 2,  // A teacher would not choose it.
  kAmerican = 4,
  kBritish = 8,
};
inline constexpr unsigned kNoTraits = '0';

constexpr Trait trait_of(Country country) { return country == Country::us ? kAmerican : kBritish; }

constexpr Mark mark_of_grade(unsigned value) {
  return static_cast<Mark>(std::min(value, static_cast<unsigned>(Mark::offensive)));
}

// The kind of a meaning is the digit of its `Mark`, or `kSensesOfBase`.
constexpr char kind_of_sense(Mark mark) { return static_cast<char>('0' + static_cast<int>(mark)); }
constexpr Mark mark_of_sense(char kind) {
  return mark_of_grade(static_cast<unsigned char>(kind - '0'));
}
// The text names a base word, whose senses in the same part of speech apply.
inline constexpr char kSensesOfBase = '>';

// Names a key's shard by its first two bytes, with `_` for any byte but a to z.
inline std::string shard_of(std::string_view key) {
  std::string name(key.substr(0, 2));
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c < 'a' || c > 'z'; }, '_');
  return name;
}

}  // namespace wordladder::detail
