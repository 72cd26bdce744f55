// Takes the words from a list that is read a line at a time.
#pragma once

#include "read/formats.hpp"
#include "read/line.hpp"

namespace wordladder::detail {

// `format` is `plain`, `lines`, `words` or `definitions`.
void read_line(std::string_view row, ListFormat format, const Input& input, Collector& collector);

// What `--column 1` and `--column all` make of lines that have no columns.
ListFormat line_format_asked_for(const Input& input);

}  // namespace wordladder::detail
