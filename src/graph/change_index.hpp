// Finds the words that differ from a given word in one letter.
//
// The letter positions are dealt into parts. Two such words agree outside one part, so the words
// are bucketed once for each part, by their letters outside it. A look-up scans one short bucket
// for each part, whatever the size of the alphabet. Positions are dealt alternately, which spreads
// out shared prefixes and endings. A part whose buckets are crowded is dealt in two again. Once a
// part has a single position, its buckets are cliques, so no input makes a search quadratic.
#pragma once

#include <optional>
#include <vector>

#include "graph/grid_index.hpp"
#include "graph/mask_index.hpp"

namespace wordladder::detail {

class ChangeIndex {
 public:
  ChangeIndex(const WordTable& table, Packing packing, CliqueCounter& counter);

  // Adds the words one change from `key`, whose id is `self` if it is listed.
  void neighbors(const Limb* key, WordId self, LinkBuffer& links) const;

  // Adds the words that equal `key` at every position but one.
  void fill_in(const Limb* key, std::size_t position, LinkBuffer& links) const;

 private:
  struct Part {
    MaskIndex index;
    bool single;  // Whether the part has only one position.
  };

  void add_parts(const std::vector<std::size_t>& positions, std::size_t ways,
                 CliqueCounter& counter);
  bool is_change(const Part& part, Limb difference, WordId id, const Limb* key) const;

  const WordTable& table_;
  Packing packing_;
  std::optional<GridIndex> grid_;
  std::vector<Part> parts_;
  std::vector<std::size_t> part_of_;  // By position.
};

}  // namespace wordladder::detail
