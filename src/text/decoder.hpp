// Turns a file's bytes into UTF-8, all at once or as they arrive.
#pragma once

#include "base/work_meter.hpp"
#include "text/gzip.hpp"
#include "wordladder/source.hpp"

namespace wordladder::detail {

inline constexpr std::uint64_t kMaxListBytes = std::uint64_t{1} << 31;
inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

inline Error too_large(const std::string& name) {
  return Error(name + " is past the limit of 2 GiB for a list, after decompression.");
}
inline Error line_too_long(const Message& where) {
  return Error(where + ": the line is past the limit of 1 MiB.");
}

// A file's content, mapped or copied, and whatever keeps it alive.
struct Bytes {
  std::string_view view;
  std::shared_ptr<const void> owner;

  static Bytes owning(std::string content) {
    auto owner = std::make_shared<const std::string>(std::move(content));
    return {*owner, owner};
  }
};

class Decoder {
 public:
  // `report` supplies the file's name, and receives the encoding that was used and any notes.
  Decoder(std::string stated_encoding, ReadReport& report);

  // A whole file goes through these three in turn. `unpacked` undoes gzip. `open` converts a known
  // encoding, but does not validate what should be UTF-8, since the scan does that as it reads.
  // `checked` validates it for every other reader.
  Bytes unpacked(const Bytes& bytes, WorkMeter& meter);
  Bytes open(Bytes unpacked);
  Bytes checked(Bytes opened);

  // Decodes a stream. `take` gets whole lines, ended by LF. A stream cannot be judged as a whole,
  // so each line that is not UTF-8 is converted by itself. If that fails, the line is passed on as
  // it is.
  void feed(std::string_view bytes, bool last, const TakeText& take);

 private:
  std::string wide_encoding(std::string_view head);
  Bytes converted(std::string_view bytes, const std::string& encoding);
  Bytes from_other_encoding(std::string_view bytes);
  void decode(std::string_view bytes, bool last, const TakeText& take);
  void take_lines(std::string_view text, bool last, const TakeText& take);

  std::string stated_;
  ReadReport& report_;
  bool guessed_ = false;

  std::optional<Inflater> inflater_;
  std::optional<Transcoder> transcoder_;
  // The first bytes wait in these until there are enough to tell the compression, and then the
  // encoding.
  std::optional<std::string> packed_head_{""};
  std::optional<std::string> head_{""};
  std::string partial_line_;
  bool after_return_ = false;
};

// The first throws for a document, an image, an archive or other binary data. The second throws for
// a web page or XML.
void refuse_non_text(std::string_view bytes, const std::string& name);
void refuse_markup(std::string_view text, const std::string& name);

}  // namespace wordladder::detail
