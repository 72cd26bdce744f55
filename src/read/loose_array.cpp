// Reads a flat array that is not quite JSON: single quotes, typographic quotes or none, braces
// for brackets, a trailing comma.
#include <algorithm>

#include "read/cells.hpp"
#include "read/columns.hpp"
#include "read/formats.hpp"

namespace wordladder::detail {
namespace {

// The size of the quoted string at the start of `text`; 0 if it is not closed on its line.
std::size_t quoted_size(std::string_view text) {
  for (std::size_t at = 1; at < text.size() && !is_line_break(text[at]); ++at) {
    if (text[at] == text.front()) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return 0;
}

// Returns false if the text is not a whole array.
template <class Visit>
bool walk_array(std::string_view text, std::uint64_t line, Visit visit) {
  const char closer = text.front() == '[' ? ']' : '}';
  text.remove_prefix(1);
  const bool by_commas = has(text, ',');
  while (!text.empty()) {
    const char c = text.front();
    std::size_t size = 1;
    if (c == closer) return text.find_first_not_of(" \t\r\n;,)", 1) == std::string_view::npos;
    if (c == '"' || c == '\'') {
      size = quoted_size(text);
      std::string word;
      for (std::size_t at = 1; at + 1 < size; ++at) {
        // Other escapes need a real JSON parser.
        if (text[at] == '\\' && !has("'\"\\", text[++at])) return false;
        word += text[at];
      }
      visit(word, line);
    } else if (c == '#' || text.starts_with("//")) {
      size = text.find_first_of("\r\n");
    } else if (is_space(c) || c == ',') {
      line += c == '\n' ? 1 : 0;
    } else {
      size = text.find_first_of(by_commas ? ",\r\n[]{}:\"" : " \t\r\n[]{}:\"");
      visit(without_quotes(trim(text.substr(0, size))), line);
    }
    if (size == 0 || size == std::string_view::npos) return false;
    text.remove_prefix(size);
  }
  return false;
}

}  // namespace

bool read_loose_array(const Input& input, std::size_t start, Collector& collector) {
  const std::string_view text = input.text.substr(start);
  const std::uint64_t line = line_at(input.text, start);
  if (!walk_array(text, line, [](std::string_view, std::uint64_t) {})) return false;
  refuse_column_options(input);
  return walk_array(text, line,
                    [&](std::string_view word, std::uint64_t at) { collector.add(word, at); });
}

}  // namespace wordladder::detail
