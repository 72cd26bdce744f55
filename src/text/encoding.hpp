// Tells a file's encoding from its bytes, and converts it to UTF-8.
#pragma once

#include <iconv.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "wordladder/message.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kUtf8 = "UTF-8";
inline constexpr std::string_view kWindows1252 = "WINDOWS-1252";

// The number, from 1, of the line that holds `offset`. LF, CRLF and CR each end a line.
std::uint64_t line_at(std::string_view text, std::size_t offset);

// Starts a message with "words.txt, line 3", or with the name alone if `line` is 0.
Message place(const std::string& name, std::uint64_t line, std::string code = {});

// Whether the start of a file is plain lines but for a few zero bytes. It is then damaged text, and
// neither UTF-16 nor a binary file.
bool has_stray_zeros(std::string_view head);

// UTF-16 or UTF-32 with its byte order, told by a byte-order mark or by zero bytes; else empty.
std::string wide_encoding_of(std::string_view bytes);

// Whether `bytes` have UTF-8's mark, or use its multi-byte forms rightly. No other encoding does
// that by chance for more than a character or two.
bool is_evidently_utf8(std::string_view bytes);

// Returns if `bytes`, which are not UTF-8, read well as Western European text. Otherwise throws an
// error that asks for the encoding.
void require_windows_1252(std::string_view bytes, const std::string& name);

// Converts a stream, a piece at a time.
class Transcoder {
 public:
  Transcoder(std::string encoding, std::string name);
  Transcoder(const Transcoder&) = delete;
  Transcoder& operator=(const Transcoder&) = delete;
  ~Transcoder();

  // Appends to `text`. A character cut by the end of `bytes` waits for the next piece, and so does
  // a letter that an accent might follow. The `last` piece leaves nothing waiting.
  void convert(std::string_view bytes, bool last, std::string& text);

 private:
  std::string encoding_;
  std::string name_;
  iconv_t converter_;
  std::string pending_;
  std::uint64_t line_ = 1;
};

std::string to_utf8(std::string_view bytes, std::string_view encoding, const std::string& name);

}  // namespace wordladder::detail
