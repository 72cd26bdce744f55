// Answers many pairs of listed words by the components of their graph.
#pragma once

#include "analysis/components.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kAnswering = "answering pairs";

// In place of a length, for a pair that is better searched alone.
inline constexpr int kUnanswered = -1;

// Pairs, as places among their distinct words.
struct NumberedPairs {
  std::vector<WordId> words;  // `kNoWord` for one that is not listed.
  std::span<const std::pair<std::uint32_t, std::uint32_t>> pairs;
};

// The answers, indexed by pair. Ladders are counted only if the caller has sized `counts`.
struct BulkAnswers {
  std::vector<int> lengths;
  std::vector<std::uint64_t> counts;
};

// Answers the pairs in `graph` for which that is quicker than an ordinary query.
void answer_in_bulk(const Neighbors& graph, const NumberedPairs& pairs, const Control& control,
                    BulkAnswers& answers);

}  // namespace wordladder::detail
