#include "text/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "wordladder/error.hpp"
#include "wordladder/text.hpp"

namespace wordladder::detail {

using namespace std::string_view_literals;

std::uint64_t line_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  auto line = static_cast<std::uint64_t>(1 + std::count(before.begin(), before.end(), '\n'));
  for (auto at = before.find('\r'); at != std::string_view::npos; at = before.find('\r', at + 1)) {
    line += text.substr(at + 1, 1) == "\n" ? 0 : 1;
  }
  return line;
}

Message place(const std::string& name, std::uint64_t line, std::string code) {
  return {
      std::move(code), name, line, {line == 0 ? name : name + ", line " + std::to_string(line)}};
}

bool has_stray_zeros(std::string_view head) {
  const auto is_odd = [](char c) { return is_ascii(c) && c != '\0' && c < ' ' && !is_space(c); };
  const auto zeros = std::count(head.begin(), head.end(), '\0');
  return zeros > 0 && zeros < std::count(head.begin(), head.end(), '\n') &&
         std::none_of(head.begin(), head.end(), is_odd);
}

std::string wide_encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";

  // There is no byte-order mark. In the right byte order, the text has no control characters but
  // white space.
  const std::string_view head = bytes.substr(0, 1024);
  if (!has(head, '\0') || has_stray_zeros(head)) return {};
  for (const std::size_t high : {1U, 0U}) {
    std::size_t narrow = 0;
    std::size_t controls = 0;
    std::size_t breaks = 0;
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
      if (head[i + high] != 0) continue;
      const char low = head[i + 1 - high];
      ++narrow;
      breaks += is_line_break(low) ? 1 : 0;
      controls += is_ascii(low) && low < ' ' && !is_space(low) ? 1 : 0;
    }
    if (controls == 0 && (breaks * 100 > head.size() || narrow * 3 > head.size())) {
      return high == 1 ? "UTF-16LE" : "UTF-16BE";
    }
  }
  return {};
}

bool is_evidently_utf8(std::string_view bytes) {
  return bytes.starts_with(kByteOrderMark) ||
         (std::any_of(bytes.begin(), bytes.end(), is_continuation) && is_utf8(bytes));
}

void require_windows_1252(std::string_view bytes, const std::string& name) {
  std::size_t utf8_characters = bytes.starts_with(kByteOrderMark) ? bytes.size() : 0;
  std::size_t high = 0;
  std::size_t implausible = 0;
  std::size_t run = 0;
  for (std::string_view rest = bytes; !rest.empty();) {
    const auto byte = static_cast<unsigned char>(rest.front());
    const std::int32_t code_point = take_code_point(rest);
    run = byte < 0x80 ? 0 : run + 1;
    if (byte < 0x80) continue;
    if (code_point != kInvalidCodePoint) {
      ++utf8_characters;
      continue;
    }
    ++high;
    // Other code pages keep letters where this one has signs, or fill whole words with high bytes.
    constexpr std::string_view kOrdinary =
        "\x80\x85\x8A\x8C\x8E\x91\x92\x93\x94\x95\x96\x97\x9A\x9C\x9E\xA0\xA9\xAB\xAD\xAE\xB7\xBB";
    const bool sign = byte < 0xC0 && !has(kOrdinary, static_cast<char>(byte));
    implausible += sign || run > 2 ? 1 : 0;
  }
  const std::size_t offset = find_invalid_utf8(bytes);
  const Message where = place(name, line_at(bytes, offset), "unknown-encoding");
  if (utf8_characters * 4 >= high) {
    throw Error(where + ": " + in_quotes(bytes.substr(offset, 1)) +
                " is not valid UTF-8, though other parts of the file are.\n"
                "Mend that line, or name the file's encoding with " +
                Setting{"encoding"} + ".");
  }
  if (implausible * 10 > high) {
    throw Error(where + ": the text is not valid UTF-8, and does not look like Windows-1252.\n" +
                "Name its encoding, as in " + Setting{"encoding", "windows-1251"} + " or " +
                Setting{"encoding", "iso-8859-2"} + ".");
  }
}

Transcoder::Transcoder(std::string encoding, std::string name)
    : encoding_(std::move(encoding)), name_(std::move(name)) {
  const bool latin1 = lowered(encoding_) == "latin-1";  // A common spelling that iconv lacks.
  converter_ = iconv_open("UTF-8", latin1 ? "ISO-8859-1" : encoding_.c_str());
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
    throw Error("the encoding " + in_quotes(encoding_) + " is unknown. `iconv -l` lists them all.");
  }
}

Transcoder::~Transcoder() { iconv_close(converter_); }

void Transcoder::convert(std::string_view bytes, bool last, std::string& text) {
  std::string joined_bytes;
  if (!pending_.empty()) bytes = joined_bytes = pending_.append(bytes);
  char* input = const_cast<char*>(bytes.data());  // iconv does not write to it.
  std::size_t left = bytes.size();
  std::array<char, 16384> buffer;  // NOLINT(*-member-init): written before it is read
  for (bool flushed = !last; left > 0 || !flushed;) {
    char* output = buffer.data();
    std::size_t room = buffer.size();
    flushed |= left == 0;
    const bool stopped =
        iconv(converter_, left > 0 ? &input : nullptr, &left, &output, &room) == std::size_t(-1);
    const int cause = stopped ? errno : 0;
    text.append(buffer.data(), output);
    line_ += static_cast<std::uint64_t>(std::count(buffer.data(), output, '\n'));
    if (cause == EINVAL && !last) break;
    if (cause == EINVAL) {
      throw Error(place(name_, line_) + ": the file ends in the middle of a " +
                  printable(encoding_) + " character. It may have been cut short.");
    }
    if (stopped && cause != E2BIG) {
      throw Error(place(name_, line_, "wrong-encoding") + ": the text is not valid " +
                  printable(encoding_) + ".\nName the file's encoding with " + Setting{"encoding"} +
                  ".");
    }
  }
  pending_.assign(bytes.substr(bytes.size() - left));
}

std::string to_utf8(std::string_view bytes, std::string_view encoding, const std::string& name) {
  std::string text;
  text.reserve(bytes.size());
  Transcoder(std::string(encoding), name).convert(bytes, true, text);
  return text;
}

}  // namespace wordladder::detail
