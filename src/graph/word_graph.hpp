// A lexicon with the indexes over it, each built when a query first needs it.
#pragma once

#include <array>
#include <vector>

#include "graph/anagram_index.hpp"
#include "graph/built_graph.hpp"
#include "graph/change_index.hpp"
#include "graph/lazy.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/rules.hpp"

namespace wordladder::detail {

class WordGraph {
 public:
  explicit WordGraph(Lexicon words) : words_(std::move(words)), indexes_(words_.longest() + 1) {}

  [[nodiscard]] const Lexicon& words() const { return words_; }

  // `table` must have words.
  const ChangeIndex& changes(const WordTable& table) const;
  const AnagramIndex& anagrams(const WordTable& table) const;
  WordId find(const WordTable& table, const Limb* key) const;

  // The graph that holds the words of `letters` letters: those alone, or all words if `moves` can
  // resize. `moves` must be two-way.
  const BuiltGraph& built(Moves moves, std::size_t letters, const Control& control) const;
  [[nodiscard]] const BuiltGraph* if_built(Moves moves, std::size_t letters) const;

 private:
  struct Indexes {
    Lazy<ChangeIndex> changes;
    Lazy<AnagramIndex> anagrams;
    Lazy<MaskIndex> whole_words;
    std::array<Lazy<BuiltGraph>, 8> built;  // By moves.
  };

  [[nodiscard]] const Lazy<BuiltGraph>& slot(Moves moves, std::size_t letters) const;

  Lexicon words_;
  std::vector<Indexes> indexes_;  // By length.
  mutable CliqueCounter cliques_ = 0;
};

}  // namespace wordladder::detail

struct wordladder::Dictionary::Impl {
  Impl(detail::Lexicon words, std::vector<ReadReport> read_reports)
      : graph(std::move(words)), reports(std::move(read_reports)) {}

  detail::WordGraph graph;
  std::vector<ReadReport> reports;
  detail::Lazy<std::string> fingerprint;
};

namespace wordladder::detail {

const WordGraph& graph_of(const Dictionary& dictionary);

}  // namespace wordladder::detail
