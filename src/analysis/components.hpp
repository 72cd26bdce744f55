// A two-way graph, with its edges stored, split into its connected components.
#pragma once

#include "analysis/counting_sort.hpp"
#include "graph/neighbors.hpp"
#include "search/breadth_first.hpp"

namespace wordladder::detail {

class Components {
 public:
  Components(Neighbors neighbors, const Control& control) : neighbors_(std::move(neighbors)) {
    neighbors_.store_edges(control);
    Bfs bfs{neighbors_, {control, "finding components"}};
    const auto add = [&](std::span<const WordId> component) {
      spans_.push_back({static_cast<std::uint32_t>(words_.size()),
                        static_cast<std::uint32_t>(component.size())});
      words_.insert(words_.end(), component.begin(), component.end());
    };
    // Isolated words can be most of a language, so they are sifted out without a branch.
    std::vector<WordId> linked(range().size + 1);
    std::size_t size = 0;
    for (WordId word = range().first; word < range().end(); ++word) {
      linked[size] = word;
      size += std::size_t{!neighbors_.is_isolated(word)};
    }
    words_.reserve(size);
    // One search, which is given a new word to go on from whenever it runs dry.
    bfs.start(kNoWord);
    for (const WordId word : std::span(linked).first(size)) {
      if (bfs.depths.has(word)) continue;
      const std::size_t before = bfs.reached().size();
      for (bfs.depths.add(word, bfs.depth); bfs.advance();) continue;
      add(bfs.reached().subspan(before));
    }
    sort_by_size();
  }

  // A copy for the caller's thread.
  [[nodiscard]] Neighbors neighbors() const { return neighbors_; }
  [[nodiscard]] WordRange range() const { return neighbors_.range(); }

  [[nodiscard]] std::size_t isolated() const { return range().size - words_.size(); }

  // The number of components of two or more words. They are numbered largest first, then by their
  // first word.
  [[nodiscard]] std::size_t with_edges() const { return spans_.size(); }
  [[nodiscard]] std::span<const WordId> operator[](std::size_t number) const {
    return std::span(words_).subspan(spans_[number].start, spans_[number].size);
  }

 private:
  struct Span {
    std::uint32_t start;
    std::uint32_t size;
  };

  // A counting sort, since most components are tiny and many have one size.
  void sort_by_size() {
    std::uint32_t largest = 0;
    for (const Span span : spans_) largest = std::max(largest, span.size);
    const std::vector<Span> unsorted = std::exchange(spans_, {});
    append_sorted(spans_, unsorted, largest, [&](Span span) { return largest - span.size; });
  }

  Neighbors neighbors_;
  std::vector<WordId> words_;
  std::vector<Span> spans_;
};

}  // namespace wordladder::detail
