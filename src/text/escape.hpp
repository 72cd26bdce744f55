// Makes text safe inside other languages.
#pragma once

#include <string>
#include <string_view>

namespace wordladder::detail {

// Returns a DOT string, quotation marks included.
std::string dot_string(std::string_view text);

// Escapes text for a Graphviz label, in which both entities and backslashes are expanded.
std::string dot_label_text(std::string_view text);

// Returns a JSON string, quotation marks included. Characters that a terminal would act on are
// escaped too.
std::string json_string(std::string_view text);

// Quotes a cell where CSV needs it. A cell that a spreadsheet would run as a formula gets a leading
// apostrophe.
std::string csv_cell(std::string_view text);

// Escapes for XML and HTML, in text or in an attribute.
std::string xml_text(std::string_view text);

// Makes text of any bytes.
std::string base64(std::string_view bytes);

}  // namespace wordladder::detail
