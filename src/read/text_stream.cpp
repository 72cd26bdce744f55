#include "read/text_stream.hpp"

#include <utility>

#include "read/foreign.hpp"
#include "read/limits.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

TextStream::TextStream(std::string name, TakeLines take)
    : name_(std::move(name)), take_(std::move(take)) {}

bool TextStream::overlong() const { return partial_line_.size() > kMaxLineBytes; }

void TextStream::feed(std::string_view bytes) {
  std::string held;
  if (packed_head_) {
    if (packed_head_->size() + bytes.size() < 2) return void(*packed_head_ += bytes);
    if (!packed_head_->empty()) bytes = held = *packed_head_ + std::string(bytes);
    packed_head_.reset();
    if (is_gzip(bytes)) inflater_.emplace(name_);
  }
  if (!inflater_) return decode(bytes, false);
  while (!overlong()) {
    const std::string_view piece = inflater_->inflate(bytes);
    if (piece.empty() && bytes.empty()) return;
    decode(piece, false);
  }
}

void TextStream::finish() {
  if (inflater_) inflater_->finish();
  decode(packed_head_.value_or(""), true);
}

void TextStream::decode(std::string_view bytes, bool last) {
  std::string held;
  if (head_) {
    // A co-process may send no more than one short line.
    constexpr std::size_t kEnough = 256;
    const std::size_t size = head_->size() + bytes.size();
    if (!last && (size < 4 || (size < kEnough && !has_any(*head_ + std::string(bytes), "\r\n")))) {
      return void(*head_ += bytes);
    }
    if (!head_->empty()) bytes = held = *head_ + std::string(bytes);
    head_.reset();
    refuse_foreign(bytes, name_);
    if (const std::string wide = wide_encoding_of(bytes); !wide.empty()) {
      transcoder_.emplace(wide, name_);
    }
  }
  if (!transcoder_) return split(bytes, last);
  std::string text;
  transcoder_->convert(bytes, text);
  if (last) transcoder_->finish();
  split(text, last);
}

void TextStream::split(std::string_view text, bool last) {
  if (!text.empty() && std::exchange(after_return_, text.ends_with('\r')) &&
      text.starts_with('\n')) {
    text.remove_prefix(1);
  }
  const std::size_t whole = last ? text.size() : text.find_last_of("\r\n") + 1;
  std::string_view lines = text.substr(0, whole);
  if (!partial_line_.empty() && (whole > 0 || last)) {
    std::size_t end = std::min(lines.find_first_of("\r\n"), lines.size());
    end += lines.substr(end).starts_with("\r\n") ? 2 : std::min<std::size_t>(1, lines.size() - end);
    take_(std::exchange(partial_line_, {}).append(lines.substr(0, end)));
    lines.remove_prefix(end);
  }
  if (!lines.empty()) take_(lines);
  partial_line_ += text.substr(whole);
}

std::string whole_text(std::string_view bytes, const std::string& name) {
  const Control unwatched;
  WorkMeter meter(unwatched, "");
  std::string text = is_gzip(bytes) ? gunzip(bytes, name, meter) : std::string(bytes);
  refuse_foreign(text, name);
  if (const std::string wide = wide_encoding_of(text); !wide.empty()) {
    text = to_utf8(text, wide, name);
  } else if (!is_utf8(text)) {
    require_western(text, name);
    text = to_utf8(text, kWestern, name);
  }
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

}  // namespace wordladder::detail
