#include "text/file_text.hpp"

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// Large output is measured before it is kept, so that a bomb is refused in little memory.
std::string decoded(const Content& content, const std::string& encoding, ReadReport& report,
                    WorkMeter& meter) {
  std::string text;
  std::string buffer;
  for (std::uint64_t room = 64 << 20;; text.reserve(static_cast<std::size_t>(room))) {
    Decoder decoder(encoding, report);
    std::uint64_t size = 0;
    for (std::size_t at = 0; at < content.size(); at += kPieceBytes) {
      const bool last = at + kPieceBytes >= content.size();
      decoder.feed(content.read(at, kPieceBytes, buffer), last, [&](std::string_view piece) {
        if ((size += piece.size()) > kMaxListBytes) throw too_large(report.name);
        if (size <= room) text += piece;
        meter.add(piece.size() / 16);
      });
    }
    if (size <= std::exchange(room, size)) return text;
    std::string().swap(text);
    report.messages.clear();
  }
}

// A wide table's header can be told only with the row below it.
std::size_t top_size(std::string_view text) {
  return has_any(text.substr(0, kPieceBytes / 2), "\r\n") ? kPieceBytes : 2 * kMaxLineBytes;
}

}  // namespace

std::string_view top_of(std::string_view text) {
  if (text.size() <= top_size(text)) return text;
  text = text.substr(0, top_size(text));
  // A list may be all on one line.
  const std::size_t end = text.find_last_of("\r\n") + 1;
  return text.substr(0, 2 * end > text.size() ? end : text.find_last_of(" \t,"));
}

// An overlong line must cover one of these evenly spaced points, so only the lines there are
// measured.
std::size_t find_long_line(std::string_view text) {
  for (std::size_t at = kMaxLineBytes; at < text.size(); at += kMaxLineBytes) {
    const std::size_t begin = text.find_last_of("\r\n", at) + 1;
    if (std::min(text.find_first_of("\r\n", at), text.size()) > begin + kMaxLineBytes) return begin;
  }
  return kNowhere;
}

FileText::FileText(Content content, const std::string& encoding, ReadReport& report,
                   WorkMeter& meter)
    : text_(std::move(content)) {
  constexpr std::size_t kMargin = 16;  // A head is more than a top, after any mark.
  constexpr std::size_t kHeadBytes = kPieceBytes + kMargin;
  std::string_view head = text_.read(0, kHeadBytes, head_);
  refuse_non_text(head, report.name);
  report.encoding = kUtf8;
  if (is_gzip(head) || encoding_of(head, encoding) != kUtf8) {
    text_ = Content(decoded(text_, encoding, report, meter));
    head = text_.read(0, kHeadBytes, head_);
  }
  if (head.starts_with(kByteOrderMark)) start_ = kByteOrderMark.size();
  if (const std::size_t size = top_size(head.substr(start_)); size > kPieceBytes)
    head = text_.read(0, size + kMargin, head_);
  top_ = top_of(head.substr(start_));
}

std::string_view FileText::whole() {
  text_ = text_.in_memory();
  return text_.read(start_, size(), head_);
}

void FileText::for_each_piece(std::size_t offset, const TakeText& take) const {
  std::string buffer;
  offset += start_;
  for (std::size_t most = kPieceBytes; offset < text_.size();) {
    std::string_view piece = text_.read(offset, most, buffer);
    if (offset + piece.size() < text_.size()) {
      // A CR at the very end may be half of a CRLF.
      const std::size_t end = piece.find_last_of("\r\n", piece.size() - 1 - piece.ends_with('\r'));
      if (end == kNowhere && most <= kMaxLineBytes) {
        most *= 2;
        continue;
      }
      if (end != kNowhere) piece = piece.substr(0, end + 1);
    }
    take(piece);
    offset += piece.size();
  }
}

}  // namespace wordladder::detail
