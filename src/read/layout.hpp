// Tells how the rows of a word list are laid out: what stands above them, and whether they are a
// table, rows of words, or plain lines.
#pragma once

#include "read/formats.hpp"
#include "read/headings.hpp"

namespace wordladder::detail {

FileRole list_role(ListFormat format, const Input& input);

// `known` is what the options or the extension said. It settles `top.separator` too.
ListFormat format_of_rows(ListFormat known, Top& top, std::string_view body,
                          const Headings& headings, const Input& input);

// What `--column 1` and `--column all` make of lines that have no columns.
ListFormat line_format_asked_for(const Input& input);

}  // namespace wordladder::detail
