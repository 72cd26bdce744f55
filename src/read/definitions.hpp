// Finds what a list says that its words mean.
#pragma once

#include <span>

#include "read/rows.hpp"

namespace wordladder::detail {

bool names_a_definition(std::string_view heading);

// What follows the headword in a row such as `cold - not warm`, without the dash.
std::string_view without_lead(std::string_view gloss);

// Puts a definition on one line. Returns "" for text that is no meaning, such as `/kəʊld/` or `K
// OW1 L D`.
std::string tidy_definition(std::string_view text);

struct DefinitionColumns {
  DefinitionColumns() = default;

  // `rows` are a sample; `header` may be empty.
  DefinitionColumns(const Cells& header, std::span<const Cells> rows, std::size_t words);

  std::vector<std::size_t> meanings;
  std::optional<std::size_t> part_of_speech;
};

}  // namespace wordladder::detail
