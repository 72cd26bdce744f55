// What a `Dictionary` holds: the words, and all that its users share.
#pragma once

#include "base/access.hpp"
#include "base/strings.hpp"
#include "graph/word_graph.hpp"
#include "language/language.hpp"
#include "read/reader.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/rules.hpp"

namespace wordladder::detail {
struct Cycles;
struct Searches;
}  // namespace wordladder::detail

struct wordladder::Dictionary::Impl {
  explicit Impl(detail::Reading reading)
      : graph(std::move(reading.lexicon)),
        reports(std::move(reading.reports)),
        origin(std::move(reading.origin)) {}

  detail::WordGraph graph;
  std::vector<ReadReport> reports;
  detail::Origin origin;
  detail::Lazy<std::string> fingerprint;
  // A saved game asks for its own words at each turn. There is one for each vocabulary, clean or
  // not.
  std::array<detail::Lazy<Dictionary>, 8> narrower;
  // The sum of each word's `Trait`s, by its letters.
  detail::Lazy<std::vector<detail::Lazy<detail::WordMap<std::uint8_t>>>> traits;
  detail::Pool<detail::Searches> idle_searches;
  detail::Pool<detail::Cycles> idle_cycles;
};

namespace wordladder::detail {

// Reads an exercise's words where they lie, punctuation and all.
Dictionary dictionary_of_strings(std::span<const std::string> words, WordOrder order);

Dictionary with_words(const Dictionary& dictionary, RatedWords more);

// Each returns `dictionary` with some of its withheld offensive words listed: those among `named`,
// those that `rules` put between the ends, or all of them.
Dictionary with_named(const Dictionary& dictionary, const std::vector<std::string>& named);
Dictionary with_named(const Dictionary& dictionary, const Rules& rules);
Dictionary with_offensive(const Dictionary& dictionary);

// Like `with_named`, but also lists those of `words` that the ready list has only in a larger
// vocabulary.
Dictionary with_rarer_words(const Dictionary& dictionary, const std::vector<std::string>& words);

// Returns `dictionary` without the ready list's words beyond `vocabulary`. If `clean`, marked words
// go too. A dictionary without a ready list is unchanged.
Dictionary narrowed(const Dictionary& dictionary, Vocabulary vocabulary, bool clean);

// Whether `word` is listed, or is in any vocabulary of the dictionary's ready list.
bool is_known(const Dictionary& dictionary, std::string_view word);

// The sum of a word's `Trait`s. Only the everyday words of a stated language have any.
unsigned traits_of(const Dictionary& dictionary, WordId id);

// Whether a country's spelling was chosen, and only the other one spells this everyday word so.
bool is_foreign(const Dictionary& dictionary, WordId id);

inline const Origin& origin_of(const Dictionary& dictionary) {
  return Access::impl(dictionary).origin;
}
// Empty if the words are played as they are written.
inline Writing writing_of(const Dictionary& dictionary) {
  const Origin& origin = origin_of(dictionary);
  return origin.language_is_stated ? writing_of(origin.language) : Writing();
}
inline bool is_ready(const Dictionary& dictionary) {
  return origin_of(dictionary).ready.has_value();
}
inline const WordGraph& graph_of(const Dictionary& dictionary) {
  return Access::impl(dictionary).graph;
}
inline const Lexicon& words_of(const Dictionary& dictionary) {
  return graph_of(dictionary).words();
}

inline Dictionary before_exclusions(const Dictionary& dictionary) {
  return with_words(dictionary, words_of(dictionary).excluded());
}

}  // namespace wordladder::detail
