// Finds the tables of the formats that are read whole: JSON, XML, YAML and programs.
#pragma once

#include "read/formats.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {

inline bool is_document(ListFormat format) {
  return format >= ListFormat::code && format <= ListFormat::yaml;
}

// It may point `input.text` to a translation, which has the same lines, until it returns.
void find_tables_in_document(ListFormat format, Input& input, ListSearch search);

void read_document(ListFormat format, Input& input, Collector& collector);

}  // namespace wordladder::detail
