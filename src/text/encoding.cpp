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

std::string encoding_of(std::string_view head, const std::string& named) {
  if (head.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (head.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (head.starts_with("\xFE\xFF")) return "UTF-16BE";
  const bool is_utf8_named = is_one_of(lowered(named), {"", "utf-8", "utf8", "utf-8-sig"});
  return is_utf8_named || head.starts_with(kByteOrderMark) ? std::string(kUtf8) : named;
}

std::size_t find_non_text(std::string_view text) {
  return std::min(find_invalid_utf8(text), text.find('\0'));
}

Message not_text(std::string_view text, std::size_t offset) {
  const Message fault{"unknown-encoding"};
  if (text[offset] == '\0') {
    return fault + "a zero byte, so this is a binary file, or damaged, or not UTF-8.\n" +
           "If it is text, name its encoding, as in " + Setting{"encoding", "utf-16le"} + ".";
  }
  const std::string_view line = trim(text.substr(text.find_last_of("\r\n", offset) + 1));
  return fault + in_quotes(line.substr(0, line.find_first_of("\r\n"))) + " is not UTF-8.\n" +
         "Name the file's encoding, as in " + Setting{"encoding", "windows-1252"} +
         " for Western European text.";
}

Transcoder::Transcoder(std::string encoding, std::string name)
    : encoding_(std::move(encoding)), name_(std::move(name)) {
  const bool latin1 = lowered(encoding_) == "latin-1";  // A common spelling that iconv lacks.
  converter_ = iconv_open("UTF-8", latin1 ? "ISO-8859-1" : encoding_.c_str());
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
    throw Error("the encoding " + in_quotes(encoding_) +
                " is unknown. Encodings have names such as windows-1252, iso-8859-2 and utf-16le.");
  }
}

Transcoder::~Transcoder() { iconv_close(converter_); }

void Transcoder::convert(std::string_view bytes, bool last, const TakeText& take) {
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
    take({buffer.data(), buffer.size() - room});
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

}  // namespace wordladder::detail
