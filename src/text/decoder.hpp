// Turns a file's bytes into UTF-8 as they arrive: zlib undoes gzip, and iconv any other encoding.
#pragma once

#include <optional>

#include "text/gzip.hpp"
#include "wordladder/source.hpp"

namespace wordladder::detail {

class Decoder {
 public:
  // `report` supplies the file's name, and receives the encoding that was used and any notes.
  Decoder(std::string named_encoding, ReadReport& report)
      : named_(std::move(named_encoding)), report_(report) {}

  // What should be UTF-8 already is passed on unchecked. See `require_text`.
  void feed(std::string_view bytes, bool last, const TakeText& take);

 private:
  void decode(std::string_view bytes, bool last, const TakeText& take);

  std::string named_;
  ReadReport& report_;
  std::optional<Inflater> inflater_;
  std::optional<Transcoder> transcoder_;
  // The first bytes wait in these until there are enough to tell the compression, and then the
  // encoding.
  std::optional<std::string> packed_head_{""};
  std::optional<std::string> head_{""};
};

// Throws for a document, an image, an archive or a web page.
void refuse_non_text(std::string_view bytes, const std::string& name);

}  // namespace wordladder::detail
