// A two-way graph, with its edges stored, split into its connected components.
#pragma once

#include "graph/neighbors.hpp"

namespace wordladder::detail {

class Components {
 public:
  Components(Neighbors neighbors, const Control& control);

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
  [[nodiscard]] std::vector<std::uint64_t> radixes_if_complete(std::size_t number) const;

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
