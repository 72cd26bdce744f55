// A two-way graph, with its edges stored, split into its connected components.
#pragma once

#include <unordered_set>

#include "graph/neighbors.hpp"
#include "search/breadth_first.hpp"

namespace wordladder::detail {

class Components {
 public:
  Components(Neighbors neighbors, const Control& control) : neighbors_(std::move(neighbors)) {
    neighbors_.store_edges(control);
    Bfs bfs{neighbors_, {control, "finding components"}};
    WordMap<std::uint8_t> placed(range());
    words_.reserve(range().size);
    const auto add = [&](std::span<const WordId> component) {
      spans_.push_back({static_cast<std::uint32_t>(words_.size()),
                        static_cast<std::uint32_t>(component.size())});
      for (const WordId word : component) placed[words_.emplace_back(word)] = 1;
    };
    for (WordId word = range().first; word < range().end(); ++word) {
      if (placed[word] == 0 && neighbors_.degree(word) > 0) add(bfs.run(word));
    }
    // Isolated words can be most of a language, so they are added after the sort.
    std::stable_sort(spans_.begin(), spans_.end(), [](Span a, Span b) { return a.size > b.size; });
    for (WordId word = range().first; word < range().end(); ++word) {
      if (placed[word] == 0) add({&word, 1});
    }
  }

  // A copy for the caller's thread.
  [[nodiscard]] Neighbors neighbors() const { return neighbors_; }
  [[nodiscard]] WordRange range() const { return neighbors_.range(); }

  // Components are numbered largest first, then by their first word.
  [[nodiscard]] std::size_t size() const { return spans_.size(); }
  [[nodiscard]] std::span<const WordId> operator[](std::size_t number) const {
    return std::span(words_).subspan(spans_[number].start, spans_[number].size);
  }

  // If the move is the classic one, and the component has every combination of its letters, as all
  // DNA words of a length do, returns how many letters each position has; else nothing. The
  // distance between two of its words is then the number of letters in which they differ.
  [[nodiscard]] std::vector<std::uint64_t> radixes_if_complete(std::size_t number) const {
    constexpr std::size_t kWorthChecking = 32;
    const std::span<const WordId> component = (*this)[number];
    if (component.size() < kWorthChecking || neighbors_.moves() != Moves()) return {};
    const WordTable& table = neighbors_.words().table_of(component.front());
    std::vector<std::uint64_t> radixes;
    std::uint64_t combinations = 1;
    for (std::size_t position = 0; position < table.letters; ++position) {
      std::unordered_set<Code> letters;
      for (const WordId word : component) {
        letters.insert(neighbors_.words().packing().get(table.key(word), position));
        if (combinations * letters.size() > component.size()) return {};
      }
      combinations *= letters.size();
      radixes.push_back(letters.size());
    }
    assert(combinations == component.size());
    return radixes;
  }

 private:
  struct Span {
    std::uint32_t start;
    std::uint32_t size;
  };

  Neighbors neighbors_;
  std::vector<WordId> words_;
  std::vector<Span> spans_;
};

}  // namespace wordladder::detail
