// Finds what a list says that its words mean.
#pragma once

#include "read/collector.hpp"
#include "read/rows.hpp"

namespace wordladder::detail {

bool names_a_definition(std::string_view heading);

// Puts a definition on one line, without a tournament list's notation. Returns "" for text that is
// no meaning, such as a number or a pronunciation.
std::string tidy_definition(std::string_view text);

// Those of these rising columns that the row reaches. A short row then costs little under a long
// header.
inline std::span<const std::size_t> within(const Cells& row,
                                           const std::vector<std::size_t>& columns) {
  const auto end = std::lower_bound(columns.begin(), columns.end(), row.size());
  return {columns.data(), static_cast<std::size_t>(end - columns.begin())};
}

// The columns that say they have definitions. Without any, it is a row's first other phrase.
class DefinitionColumns {
 public:
  DefinitionColumns(const Cells& header, std::size_t words);

  void add(const Cells& row, Collector& collector) const;

 private:
  const Cells& header_;
  std::size_t words_;
  std::vector<std::size_t> named_;
  std::vector<std::size_t> others_;
  std::size_t part_of_speech_ = kNowhere;
};

}  // namespace wordladder::detail
