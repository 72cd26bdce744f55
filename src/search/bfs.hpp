// Breadth-first search from one word, a level at a time.
#pragma once

#include <utility>

#include "graph/neighbors.hpp"
#include "search/labels.hpp"
#include "work_meter.hpp"

namespace wordladder::detail {

class Bfs {
 public:
  Bfs(Neighbors neighbors, const Control& control, std::string_view stage)
      : neighbors_(std::move(neighbors)), meter_(control, stage) {}

  // Level 0 is the word alone. For a `Term` that is not listed, it is empty.
  void start(WordId word) {
    neighbors_.restart();
    depths_.reset(neighbors_.range());
    if (word != kNoWord) depths_.add(word, 0);
    level_start_ = depth_ = 0;
    around_unlisted_.clear();
  }
  void start(const Term& term) {
    start(term.id);
    if (!term.listed()) around_unlisted_ = neighbors_.of(term);
  }

  // Reaches the next level from `sources`: some or all of the frontier, in any order. Calls
  // `visit(source, word)` as each word is first reached. Returns false if none is.
  template <class Visit>
  bool advance(std::span<const WordId> sources, Visit visit) {
    level_start_ = reached().size();
    const std::uint32_t depth = ++depth_;
    for (const WordId word : std::exchange(around_unlisted_, {})) {
      if (depths_.add(word, depth)) visit(kNoWord, word);
    }
    for (const WordId source : sources) {
      assert(depths_[source] + 1 == depth);
      meter_.add(1 + neighbors_.for_each_new(source, [&](WordId word) {
        if (depths_.add(word, depth)) visit(source, word);
      }));
    }
    return !frontier().empty();
  }
  bool advance(std::span<const WordId> sources) {
    return advance(sources, [](WordId, WordId) {});
  }
  bool advance() { return advance(frontier()); }

  // The whole search. Returns `reached()`.
  template <class Start>
  std::span<const WordId> run(const Start& from) {
    for (start(from); advance();) continue;
    return reached();
  }

  // The words so far, nearest first, and those of the last level. Both last until the next start.
  [[nodiscard]] std::span<const WordId> reached() const { return depths_.words(); }
  [[nodiscard]] std::span<const WordId> frontier() const { return reached().subspan(level_start_); }

  // In steps: of the last level, and of a word, or `Labels::kNone` if it has not been reached.
  [[nodiscard]] std::uint32_t depth() const { return depth_; }
  [[nodiscard]] std::uint32_t depth_of(WordId word) const { return depths_[word]; }

 private:
  Neighbors neighbors_;
  WorkMeter meter_;
  Labels depths_;
  std::size_t level_start_ = 0;
  std::uint32_t depth_ = 0;
  std::vector<WordId> around_unlisted_;
};

}  // namespace wordladder::detail
