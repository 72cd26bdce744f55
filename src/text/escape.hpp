// Makes text safe inside other languages.
#pragma once

#include <string>
#include <string_view>

namespace wordladder::detail {

// With its quotes.
std::string dot_string(std::string_view text);

// For a label of either kind, in which Graphviz expands both entities and backslashes.
std::string dot_label_text(std::string_view text);

// With its quotes. Characters that a terminal would act on are escaped too.
std::string json_string(std::string_view text);

// Quoted where needed. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_cell(std::string_view text);

// For XML and HTML, in text or in an attribute.
std::string xml_text(std::string_view text);

}  // namespace wordladder::detail
