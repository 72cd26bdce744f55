#include "text/utf8.hpp"

#include <utf8proc.h>

#include <array>
#include <cstring>

#include "text/ascii.hpp"

namespace wordladder::detail {

std::int32_t take_code_point(std::string_view& text) {
  std::int32_t code_point = kInvalidCodePoint;
  const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return size > 0 ? code_point : kInvalidCodePoint;
}

void append_code_point(std::string& text, std::int32_t code_point) {
  std::array<std::uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(code_point, bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

std::size_t find_invalid_utf8(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    if (std::uint64_t eight = 0; at + 8 <= text.size()) {
      std::memcpy(&eight, text.data() + at, 8);
      if ((eight & 0x8080808080808080) == 0) {
        at += 8;
        continue;
      }
    }
    while (at < text.size() && is_ascii(text[at])) ++at;
    if (at == text.size()) break;
    std::string_view rest = text.substr(at);
    if (take_code_point(rest) == kInvalidCodePoint) return at;
    at = text.size() - rest.size();
  }
  return std::string_view::npos;
}

}  // namespace wordladder::detail
