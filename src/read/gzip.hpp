// Decompresses gzip, through zlib.
#pragma once

#include <zlib.h>

#include <functional>
#include <string>
#include <string_view>

#include "work_meter.hpp"

namespace wordladder::detail {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

// Reads a stream of one or more gzip members, a piece at a time.
class Inflater {
 public:
  explicit Inflater(std::string name);
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater();

  // Consumes some of `bytes` and returns some output, which lasts until the next call. Call it
  // until `bytes` is used up and the output is empty.
  std::string_view inflate(std::string_view& bytes);

  // Throws if the stream stopped in the middle of a member.
  void finish() const;

 private:
  std::string name_;
  std::string buffer_;
  z_stream stream_{};
  bool between_members_ = false;
};

std::string gunzip(std::string_view bytes, const std::string& name, WorkMeter& meter);

}  // namespace wordladder::detail
