// Decompresses gzip, through zlib.
#pragma once

#include <zlib.h>

#include <array>
#include <new>

#include "text/ascii.hpp"
#include "text/encoding.hpp"
#include "wordladder/error.hpp"

namespace wordladder::detail {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

// Reads a stream of one or more gzip members, a piece at a time.
class Inflater {
 public:
  explicit Inflater(std::string name) : name_(std::move(name)) {
    constexpr int kGzipWrapper = 16;
    if (inflateInit2(&stream_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  void feed(std::string_view bytes, const TakeText& take) {
    std::array<char, 1 << 15> buffer;  // NOLINT(*-member-init): written before it is read
    do {
      if (status_ == Z_STREAM_END) {
        // Zeros are padding, as from tape archivers.
        while (bytes.starts_with('\0')) bytes.remove_prefix(1);
        junk_ |= !bytes.empty() && bytes.front() != '\x1F';
        if (junk_ || bytes.empty()) return;
        inflateReset(&stream_);
      }
      stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
      stream_.avail_in = static_cast<uInt>(bytes.size());
      stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
      stream_.avail_out = static_cast<uInt>(buffer.size());
      status_ = ::inflate(&stream_, Z_NO_FLUSH);
      bytes.remove_prefix(bytes.size() - stream_.avail_in);
      take({buffer.data(), buffer.size() - stream_.avail_out});
      if (status_ == Z_MEM_ERROR) throw std::bad_alloc();
      if (status_ != Z_OK && status_ != Z_STREAM_END && status_ != Z_BUF_ERROR) {
        throw Error(name_ + " is a damaged gzip file: " +
                    (stream_.msg != nullptr ? stream_.msg : "unknown fault") + ".");
      }
    } while (!bytes.empty() || stream_.avail_out == 0);
  }

  // Throws if the stream stopped in the middle of a member.
  void finish(std::vector<Message>& notes) const {
    if (status_ != Z_STREAM_END) throw Error(name_ + " is a truncated gzip file. Fetch it again.");
    if (junk_)
      notes.push_back(place(name_, 0) + " has junk after its gzip data, which was ignored.");
  }

 private:
  std::string name_;
  z_stream stream_{};
  int status_ = Z_OK;
  bool junk_ = false;
};

}  // namespace wordladder::detail
