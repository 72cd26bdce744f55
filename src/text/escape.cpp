#include "text/escape.hpp"

#include "text/ascii.hpp"

namespace wordladder::detail {

std::string json_string(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      result += {'\\', c};
    } else if (is_ascii(c) && c < ' ') {
      result += {'\\', 'u', '0', '0', "01"[c >> 4], "0123456789abcdef"[c & 15]};
    } else {
      result += c;
    }
  }
  return result + '"';
}

std::string json_strings(const std::vector<std::string>& texts) {
  std::string result = "[";
  for (const std::string& text : texts)
    result.append(result.size() > 1 ? "," : "") += json_string(text);
  return result + "]";
}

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
