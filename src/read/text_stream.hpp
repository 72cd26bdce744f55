// Turns a file's bytes into whole lines of UTF-8 as they arrive.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "read/gzip.hpp"
#include "text/encoding.hpp"

namespace wordladder::detail {

class TextStream {
 public:
  // Gets one or more whole lines; only the file's last may lack its line break. UTF-16 and UTF-32
  // are converted; otherwise they are the file's own bytes, and may not be UTF-8.
  using TakeLines = std::function<void(std::string_view)>;

  TextStream(std::string name, TakeLines take);

  void feed(std::string_view bytes);
  void finish();

  // Whether so much has come without a line break that the limit is passed.
  [[nodiscard]] bool overlong() const;

 private:
  void decode(std::string_view bytes, bool last);
  void split(std::string_view text, bool last);

  std::string name_;
  TakeLines take_;
  std::optional<Inflater> inflater_;
  std::optional<Transcoder> transcoder_;
  // Bytes held until there are enough to tell the compression, and then the encoding.
  std::optional<std::string> packed_head_ = std::string();
  std::optional<std::string> head_ = std::string();
  std::string partial_line_;
  bool after_return_ = false;
};

// All of a small file, decoded as a word list would be.
std::string whole_text(std::string_view bytes, const std::string& name);

}  // namespace wordladder::detail
