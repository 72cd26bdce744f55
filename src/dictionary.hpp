// What a `Dictionary` holds: the words, and all that its users share.
#pragma once

#include "access.hpp"
#include "search/breadth_first.hpp"
#include "text/word_patterns.hpp"
#include "wordladder/dictionary.hpp"

struct wordladder::Dictionary::Impl {
  Impl(detail::Lexicon words, std::vector<ReadReport> read_reports)
      : graph(std::move(words)), reports(std::move(read_reports)) {}

  detail::WordGraph graph;
  std::vector<ReadReport> reports;
  detail::Lazy<std::string> fingerprint;
  detail::Lazy<detail::WordPatterns> sensitive_words;
  detail::Pool<detail::ShortestSearch> idle_searches;
};

namespace wordladder::detail {

// For `ladder_length` alone: see `WordOrder::as_given`.
Dictionary unsorted_dictionary(std::vector<std::string> words);

inline const WordGraph& graph_of(const Dictionary& dictionary) {
  return Access::impl(dictionary).graph;
}
inline const Lexicon& words_of(const Dictionary& dictionary) {
  return graph_of(dictionary).words();
}

}  // namespace wordladder::detail
