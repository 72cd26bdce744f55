// The first stage of the classic search, cut down for a query that wants the length alone. It keeps
// no depths, so one byte says which side has a word, and it stops at the first meeting. That makes
// it about three times as quick.
#pragma once

#include "base/work_meter.hpp"
#include "graph/neighbors.hpp"

namespace wordladder::detail {

class LengthSearch {
 public:
  explicit LengthSearch(const WordGraph& graph)
      : sides_{Side{{graph, Moves(), 0}}, Side{{graph, Moves(), 0}}} {}

  // Chooses the graph for the searches to come. The goal's side follows each move backward.
  void select(Moves moves, std::size_t letters, const WorkMeter& meter);

  // Both return the length in words, or 0. The ends must differ.
  int length(WordId start, WordId goal);
  int length(const Term& start, const Term& goal);

  // The links followed since `select`.
  [[nodiscard]] std::uint64_t work() const { return meter_.total(); }

 private:
  struct Side {
    Neighbors neighbors;
    std::unique_ptr<WordId[]> queue;  // NOLINT(*-avoid-c-arrays)
    std::size_t head = 0;
    std::size_t tail = 0;

    [[nodiscard]] std::span<const WordId> frontier() const { return {&queue[head], tail - head}; }
  };

  bool reach(int side, std::span<const WordId> words);
  int grow_until_met(int steps);
  void forget();

  std::array<Side, 2> sides_;
  WordMap<std::uint8_t> seen_by_;  // A bit for the side that has the word.
  std::size_t room_ = 0;           // The size of each queue.
  WorkMeter meter_;
};

}  // namespace wordladder::detail
