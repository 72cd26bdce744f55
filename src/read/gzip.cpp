#include "read/gzip.hpp"

#include <new>
#include <utility>

#include "read/limits.hpp"

namespace wordladder::detail {

Inflater::Inflater(std::string name) : name_(std::move(name)), buffer_(1 << 16, '\0') {
  constexpr int kGzipWrapper = 16;
  if (inflateInit2(&stream_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
}

Inflater::~Inflater() { inflateEnd(&stream_); }

std::string_view Inflater::inflate(std::string_view& bytes) {
  if (between_members_) {
    while (bytes.starts_with('\0')) bytes.remove_prefix(1);  // Padding, as from tape archivers.
    if (bytes.empty()) return {};
    inflateReset(&stream_);
  }
  stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream_.avail_in = static_cast<uInt>(bytes.size());
  stream_.next_out = reinterpret_cast<Bytef*>(buffer_.data());
  stream_.avail_out = static_cast<uInt>(buffer_.size());
  const int status = ::inflate(&stream_, Z_NO_FLUSH);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
    throw Error(name_ + " is a damaged gzip file: " +
                (stream_.msg != nullptr ? stream_.msg : "unknown fault") + ".");
  }
  between_members_ = status == Z_STREAM_END;
  bytes.remove_prefix(bytes.size() - stream_.avail_in);
  return std::string_view(buffer_).substr(0, buffer_.size() - stream_.avail_out);
}

void Inflater::finish() const {
  if (!between_members_) throw Error(name_ + " is a truncated gzip file. Fetch it again.");
}

std::string gunzip(std::string_view bytes, const std::string& name, WorkMeter& meter) {
  std::string text;
  const auto inflate_keeping = [&](std::uint64_t most) {
    Inflater inflater(name);
    std::uint64_t size = 0;
    for (std::string_view rest = bytes;;) {
      const std::string_view piece = inflater.inflate(rest);
      if (piece.empty() && rest.empty()) break;
      size += piece.size();
      if (size > kMaxListBytes) throw too_large(name);
      if (size <= most) text += piece;
      meter.add(piece.size() / 16);
    }
    inflater.finish();
    return size;
  };
  // Large output is measured before it is kept, so that a bomb is refused in little memory.
  constexpr std::uint64_t kKeptOnTrust = 64 << 20;
  if (const std::uint64_t size = inflate_keeping(kKeptOnTrust); size > kKeptOnTrust) {
    text = std::string();
    text.reserve(static_cast<std::size_t>(size));
    inflate_keeping(size);
  }
  return text;
}

}  // namespace wordladder::detail
