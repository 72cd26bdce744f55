// Puts Markdown, XML and YAML into simpler forms, through md4c, Expat and libyaml.
//
// Line n of a result comes from line n of its text, so that a message can name the line. A fault
// ends the result with a zero byte and a sentence. This folder throws nothing, and needs nothing
// else of the engine, since in a browser it is a module of its own.
#pragma once

#include <string>
#include <string_view>

namespace wordladder::detail {

// Each line starts with one of these, or is empty. Tabs separate a table's cells.
inline constexpr char kItem = '-';
inline constexpr char kHeaderRow = '=';
inline constexpr char kTableRow = '|';
inline constexpr char kProse = '>';
std::string markdown_as_lines(std::string_view text);

std::string xml_as_json(std::string_view text);
std::string yaml_as_json(std::string_view text);

}  // namespace wordladder::detail
