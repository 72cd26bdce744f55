// Counts the ladders below each node of a DAG, which lets one be picked by its number.
#pragma once

#include <memory>
#include <vector>

#include "search/dag.hpp"
#include "wordladder/count.hpp"
#include "wordladder/random.hpp"

namespace wordladder::detail {

class Tally {
 public:
  // From the top to node 0.
  using Path = std::vector<Dag::Index>;

  explicit Tally(const Dag& dag);
  ~Tally();

  [[nodiscard]] Count total() const;
  // `index` must be less than the total.
  [[nodiscard]] Path path_at(const Count& index) const;
  [[nodiscard]] Path sample(Random& random) const;

 private:
  struct Big;

  const Dag& dag_;
  std::vector<std::uint64_t> small_;
  std::unique_ptr<Big> big_;  // Used instead if a count passes 64 bits.
};

}  // namespace wordladder::detail
