#include "text/decoder.hpp"

#include <utility>

namespace wordladder::detail {

void Decoder::feed(std::string_view bytes, bool last, const TakeText& take) {
  std::string held;
  if (packed_head_) {
    if (packed_head_->append(bytes).size() < 2 && !last) return;
    bytes = held = *std::exchange(packed_head_, std::nullopt);
    report_.gzipped = is_gzip(bytes);
    if (report_.gzipped) inflater_.emplace(report_.name);
  }
  if (!inflater_) return decode(bytes, last, take);
  inflater_->feed(bytes, [&](std::string_view piece) { decode(piece, false, take); });
  if (!last) return;
  inflater_->finish(report_.messages);
  decode("", true, take);
}

void Decoder::decode(std::string_view bytes, bool last, const TakeText& take) {
  std::string held;
  if (head_) {
    // Another program may send one line and wait, so only that line is looked at.
    constexpr std::size_t kLongestMark = 4;
    constexpr std::size_t kEnough = 512;
    const std::string_view head = head_->append(bytes);
    const std::size_t line = std::min(head.find_first_of("\r\n"), kEnough - 1) + 1;
    const std::string_view start = head.substr(0, std::max(line, kLongestMark));
    if (start.size() < std::max(line, kLongestMark) && !last) return;
    refuse_non_text(start, report_.name);
    const std::string encoding = encoding_of(start, named_);
    report_.encoding = printable(encoding);
    if (encoding != kUtf8) transcoder_.emplace(encoding, report_.name);
    bytes = held = *std::exchange(head_, std::nullopt);
  }
  transcoder_ ? transcoder_->convert(bytes, last, take) : take(bytes);
}

}  // namespace wordladder::detail
