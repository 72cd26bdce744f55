// Converts text to UTF-8, and names the line at which it is not text. No encoding is guessed.
#pragma once

#include <iconv.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "wordladder/message.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kUtf8 = "UTF-8";

using TakeText = std::function<void(std::string_view)>;

// The number, from 1, of the line that holds `offset`. LF, CRLF and CR each end a line.
std::uint64_t line_at(std::string_view text, std::size_t offset);

// Starts a message with "words.txt, line 3", or with the name alone if `line` is 0.
Message place(const std::string& name, std::uint64_t line, std::string code = {});

// The one that a byte-order mark in `head` declares, or else the one that was named, or else UTF-8.
std::string encoding_of(std::string_view head, const std::string& named);

// Where `text` first has a zero byte or is not UTF-8, or npos; and what to say of that place.
std::size_t find_non_text(std::string_view text);
Message not_text(std::string_view text, std::size_t offset);

// Converts a stream, a piece at a time.
class Transcoder {
 public:
  Transcoder(std::string encoding, std::string name);
  Transcoder(const Transcoder&) = delete;
  Transcoder& operator=(const Transcoder&) = delete;
  ~Transcoder();

  // A character cut by the end of `bytes` waits for the next piece, and so does a letter that an
  // accent might follow. The `last` piece leaves nothing waiting.
  void convert(std::string_view bytes, bool last, const TakeText& take);

 private:
  std::string encoding_;
  std::string name_;
  iconv_t converter_;
  std::string pending_;
  std::uint64_t line_ = 1;
};

}  // namespace wordladder::detail
