// What a `Dictionary` holds: the words, and all that its users share.
#pragma once

#include "access.hpp"
#include "read/reader.hpp"
#include "search/breadth_first.hpp"
#include "text/word_patterns.hpp"
#include "wordladder/dictionary.hpp"

struct wordladder::Dictionary::Impl {
  explicit Impl(detail::Reading reading)
      : graph(std::move(reading.lexicon)),
        reports(std::move(reading.reports)),
        origin(std::move(reading.origin)) {}

  detail::WordGraph graph;
  std::vector<ReadReport> reports;
  detail::Origin origin;
  detail::Lazy<std::string> fingerprint;
  detail::Lazy<detail::WordPatterns> unknown_language_patterns;
  detail::Pool<detail::ShortestSearch> idle_searches;
};

namespace wordladder::detail {

// For `ladder_length` alone: see `WordOrder::as_given`.
Dictionary unsorted_dictionary(std::vector<std::string> words);

// `dictionary` and `more` words, each with its rarity.
Dictionary with_words(const Dictionary& dictionary,
                      std::vector<std::pair<std::string, Rarity>> more);

// `dictionary` and any of `words` that its ready list rates as too rare for it. What was stored
// with one vocabulary may hold words that have since been moved to a larger one.
Dictionary with_rerated(const Dictionary& dictionary, const std::vector<std::string>& words);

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
