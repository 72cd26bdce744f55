// What one row of a pair file holds.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "read/cells.hpp"

namespace wordladder::detail {

// Empty if a quotation mark is never closed.
Cells cells_of_pair(std::string_view row);

struct PairColumns {
  std::size_t from;
  std::size_t to;
};

// Where the ends are, if `cells` are a header such as `from,to`.
std::optional<PairColumns> header_columns(const Cells& cells);

bool is_pair_title(std::string_view row, const Cells& cells);

}  // namespace wordladder::detail
