#include "text/escape.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

std::string dot_string(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += c;
  }
  return result + '"';
}

std::string dot_label_text(std::string_view text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '\\' ? 2 : 1, c);
  return xml_text(doubled);
}

std::string json_string(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    if (const char c = text.front(); c >= ' ' && c <= '~') {
      if (c == '"' || c == '\\') result += '\\';
      result += c;
      text.remove_prefix(1);
      continue;
    }
    std::int32_t c = take_code_point(text);
    if (c == kInvalidCodePoint) c = 0xFFFD;
    if (!is_control(c)) {
      append_code_point(result, c);
      continue;
    }
    result += "\\u";
    for (int shift = 12; shift >= 0; shift -= 4) result += "0123456789abcdef"[(c >> shift) & 15];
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

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace wordladder::detail
