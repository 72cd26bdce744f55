// A two-way graph with its edges written out, for questions that visit each word many times.
//
// There is a list for each word, then one for each large clique, numbered on from the last word. A
// word's list has its neighbours, then the numbers of its cliques. A clique's list has its members.
#pragma once

#include "graph/links.hpp"

namespace wordladder::detail {

class StoredEdges {
 public:
  // Calls `list_cliques` once, to be handed every edge.
  StoredEdges(WordRange words, const std::function<void(const TakeClique&)>& list_cliques);

  // The result may lie in `buffer`.
  Links links(WordId word, LinkBuffer& buffer) const {
    std::span<const WordId> all = list(word);
    if (!has_cliques_) [[likely]]
      return {all, {}};
    buffer.cliques.clear();
    for (; !all.empty() && all.back() >= words_.end(); all = all.first(all.size() - 1)) {
      buffer.cliques.push_back({all.back() - words_.end(), list(all.back())});
    }
    return {all, buffer.cliques};
  }

 private:
  [[nodiscard]] std::span<const WordId> list(std::uint32_t number) const {
    const std::uint32_t* start = &starts_[number - words_.first];
    return {entries_.data() + start[0], entries_.data() + start[1]};
  }

  WordRange words_;
  bool has_cliques_ = false;
  std::vector<std::uint32_t> starts_;
  std::vector<WordId> entries_;
};

}  // namespace wordladder::detail
