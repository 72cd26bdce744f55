// Finds the pairs that lie farthest apart among many words that single searches could not rule out.
#pragma once

#include "analysis/clusters.hpp"

namespace wordladder::detail {

// The greatest distance known, and words that are so far from some other. They may repeat.
struct FarEnds {
  void record(std::span<const WordId> ends, std::uint32_t distance) {
    if (distance > steps) words.clear();
    if (distance >= steps) words.insert(words.end(), ends.begin(), ends.end());
    steps = std::max(steps, distance);
  }

  std::uint32_t steps = 0;
  std::vector<WordId> words;
};

class FarPairs {
 public:
  static constexpr std::uint32_t kUnbounded = UINT32_MAX;

  struct Notes {
    float remoteness = 0;  // Roughly how many steps it is from other words.
    // No word that is yet to be searched from is farther from it. The word is OPEN unless this is
    // less than the greatest distance known.
    std::uint32_t bound = 0;
  };

  explicit FarPairs(Neighbors neighbors) : neighbors_(std::move(neighbors)) {}

  // There are `notes` for each word of `component`.
  void add(std::span<const WordId> component, std::span<const Notes> notes);

  // Sweeps until no word's bound is `margin` or more beyond `ends.steps`. A margin of 1 settles the
  // diameter, and 0 all its ends too.
  void settle(std::uint32_t margin, FarEnds& ends, const Control& control);

  [[nodiscard]] std::vector<WordId> open(const FarEnds& ends) const;

 private:
  // The steps from a source to the farthest open word, and that source.
  using Reach = std::pair<std::uint32_t, WordId>;

  void most_remote_first(std::vector<WordId>& words) const;
  std::vector<WordId> some_sources(std::span<const WordId> unsettled, std::size_t most);
  WordId centre_near(WordId word);
  std::vector<std::uint32_t> stagger(SourceBatch& batch) const;
  std::vector<Reach> sweep_from(std::vector<SourceBatch> batches, bool any_left, FarEnds& ends,
                                const Control& control) const;
  void tighten_around(std::vector<Reach> reaches, std::uint32_t diameter, const Control& control);

  Neighbors neighbors_;
  WordMap<Notes> notes_;
  std::vector<std::vector<WordId>> groups_;  // Each component's open words, most remote first.
};

}  // namespace wordladder::detail
