#include "text/escape.hpp"

#include "text/ascii.hpp"

namespace wordladder::detail {

std::string dot_string(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += c;
  }
  return result + '"';
}

std::string csv_cell(std::string_view text) {
  std::string cell = !text.empty() && has("=+-@", text.front()) ? "'" : "";
  if (!has_any(text, ",;\"\r\n")) return cell.append(text);
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return '"' + cell + '"';
}

std::string xml_text(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (has("&<>\"'\\", c)) {
      result.append("&#").append(std::to_string(int{c})) += ';';
    } else {
      result += c;
    }
  }
  return result;
}

}  // namespace wordladder::detail
