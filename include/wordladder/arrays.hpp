// The word graph as arrays of numbers. A word's number is its place in the order of
// `Dictionary::for_each_word`, among the words of `GraphOptions::letters`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

#include "wordladder/analysis.hpp"

namespace wordladder {

/// The edges in compressed sparse rows. The words one move from word `i` are `neighbors[starts[i]]`
/// up to `neighbors[starts[i + 1]]`, in ascending order.
struct Adjacency {
  std::vector<std::int32_t> starts;
  std::vector<std::int32_t> neighbors;
};

/// Throws `Error` if `neighbors` would pass 2^31 - 1 entries.
Adjacency adjacency(const Dictionary& dictionary, const GraphOptions& options = {});

/// Returns each word's component. The largest is 0, and those of one size are numbered in the order
/// of their first words. Throws `Error` if the moves are one-way.
std::vector<std::int32_t> component_labels(const Dictionary& dictionary,
                                           const GraphOptions& options = {});

/// The most words that a `DistanceMatrix` may have.
inline constexpr std::size_t kMaxMatrixWords = 65'536;

/// The steps from word `i` to word `j` are at `i * words + j`, or -1 if there is no ladder. The
/// type is the smallest that holds every ladder's length in words, so 1 can be added to any entry.
struct DistanceMatrix {
  std::size_t words = 0;
  std::variant<std::vector<std::int8_t>, std::vector<std::int16_t>, std::vector<std::int32_t>>
      steps;
};

/// Throws `Error` past `kMaxMatrixWords`, or if the moves are one-way.
DistanceMatrix distance_matrix(const Dictionary& dictionary, const GraphOptions& options = {});

}  // namespace wordladder
