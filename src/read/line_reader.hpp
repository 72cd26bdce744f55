// Takes the words from a list that is read a line at a time.
#pragma once

#include "read/layout.hpp"

namespace wordladder::detail {

// `format` is `plain`, `lines`, `words` or `definitions`.
void read_line(std::string_view row, ListFormat format, const Input& input, Collector& collector);

// Reads every line from `start` on. `input.text` is the file's top, and then each piece in turn.
void read_lines(ListFormat format, const FileText& file, std::size_t start, Headings headings,
                Input& input, std::optional<ScanKernel> kernel, Collector& collector);

}  // namespace wordladder::detail
