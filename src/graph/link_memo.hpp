// Keeps what the indexes said of each word, for a search that comes back to words but may see too
// little of the graph to repay storing its edges.
#pragma once

#include <tsl/robin_map.h>

#include "graph/links.hpp"

namespace wordladder::detail {

class LinkMemo {
 public:
  // Returns the plain neighbours, and leaves the cliques in `buffer`. `look_up` must do the same,
  // and is called only the first time that `word` is asked for.
  std::span<const WordId> find(WordId word, LinkBuffer& buffer, const auto& look_up) {
    auto known = places_.find(word);
    if (known == places_.end()) {
      const std::span<const WordId> words = look_up();
      known = places_.insert({word, ends_.size()}).first;
      all_.words.insert(all_.words.end(), words.begin(), words.end());
      all_.cliques.insert(all_.cliques.end(), buffer.cliques.begin(), buffer.cliques.end());
      ends_.push_back({all_.words.size(), all_.cliques.size()});
    }
    const Ends begin = ends_[known->second - 1];
    const Ends end = ends_[known->second];
    buffer.cliques.assign(all_.cliques.data() + begin.cliques, all_.cliques.data() + end.cliques);
    return {all_.words.data() + begin.words, end.words - begin.words};
  }

 private:
  struct Ends {
    std::size_t words = 0;
    std::size_t cliques = 0;
  };

  tsl::robin_map<WordId, std::uint32_t> places_;  // Each word's index in `ends_`.
  std::vector<Ends> ends_{{}};
  LinkBuffer all_;
};

}  // namespace wordladder::detail
