// What a `Dictionary` holds: the words, and all that its users share.
#pragma once

#include "base/access.hpp"
#include "base/strings.hpp"
#include "graph/word_graph.hpp"
#include "read/reader.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/rules.hpp"

namespace wordladder::detail {
class ShortestSearch;
}

struct wordladder::Dictionary::Impl {
  explicit Impl(detail::Reading reading)
      : graph(std::move(reading.lexicon)),
        reports(std::move(reading.reports)),
        origin(std::move(reading.origin)) {}

  detail::WordGraph graph;
  std::vector<ReadReport> reports;
  detail::Origin origin;
  detail::Lazy<std::string> fingerprint;
  detail::Pool<detail::ShortestSearch> idle_searches;
};

namespace wordladder::detail {

// For `ladder_length` alone: see `WordOrder::as_given`.
Dictionary unsorted_dictionary(std::vector<std::string> words);

Dictionary with_words(const Dictionary& dictionary, RatedWords more);

// `dictionary` and the words that it withholds: those among `named`, those that `rules` put between
// the ends, or all.
Dictionary with_named(const Dictionary& dictionary, const std::vector<std::string>& named);
Dictionary with_named(const Dictionary& dictionary, const Rules& rules);
Dictionary with_offensive(const Dictionary& dictionary);

// `with_named`, and any of `words` that the dictionary's vocabulary leaves out as too rare.
Dictionary with_rarer_words(const Dictionary& dictionary, const std::vector<std::string>& words);

// Without the words of its ready list that are beyond `vocabulary`, or marked if it is to be
// `clean`.
Dictionary narrowed(const Dictionary& dictionary, Vocabulary vocabulary, bool clean);

// Whether `word` is listed, or is in any vocabulary of the dictionary's ready list.
bool is_known(const Dictionary& dictionary, std::string_view word);

inline const Origin& origin_of(const Dictionary& dictionary) {
  return Access::impl(dictionary).origin;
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
