// Finds what a list says that its words mean.
#pragma once

#include "read/collector.hpp"
#include "read/rows.hpp"

namespace wordladder::detail {

bool names_a_definition(std::string_view heading);

// Puts a definition on one line, without a tournament list's notation. Returns "" for text that is
// no meaning, such as a number or a pronunciation.
std::string tidy_definition(std::string_view text);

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
