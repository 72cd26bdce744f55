#include "text/decoder.hpp"

#include <utility>

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

bool names_utf8(std::string_view encoding) {
  return is_one_of(lowered(encoding), {"utf-8", "utf8", "utf-8-sig"});
}

// Drops a byte-order mark, and the Markdown fence of a list copied from a chat or a README.
std::string_view unwrapped(std::string_view text) {
  while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  if (!text.starts_with("```")) return text;
  text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  return trim(text).ends_with("```") ? text.substr(0, text.rfind("```")) : text;
}

}  // namespace

Decoder::Decoder(std::string stated_encoding, ReadReport& report)
    : stated_(std::move(stated_encoding)), report_(report) {
  report_.encoding = kUtf8;
}

Bytes Decoder::unpacked(const Bytes& bytes, WorkMeter& meter) {
  report_.gzipped = is_gzip(bytes.view);
  if (!report_.gzipped) return bytes;
  // Large output is measured before it is kept, so that a bomb is refused in little memory.
  std::string text;
  for (std::uint64_t room = 64 << 20;; text.reserve(static_cast<std::size_t>(room))) {
    Inflater inflater(report_.name);
    std::uint64_t size = 0;
    inflater.feed(bytes.view, [&](std::string_view piece) {
      if ((size += piece.size()) > kMaxListBytes) throw too_large(report_.name);
      if (size <= room) text += piece;
      meter.add(piece.size() / 16);
    });
    if (size <= std::exchange(room, size)) {
      inflater.finish(report_.messages);
      return Bytes::owning(std::move(text));
    }
    std::string().swap(text);
  }
}

// Returns the kind of UTF-16 or UTF-32 that was stated or that `head` shows, or "" for neither.
std::string Decoder::wide_encoding(std::string_view head) {
  const std::string stated = lowered(stated_);
  const bool stated_wide = stated.starts_with("utf-16") || stated.starts_with("utf-32");
  if (!stated_wide) refuse_non_text(head, report_.name);
  std::string shown = wide_encoding_of(head);
  const bool states_byte_order = stated.size() > 6;
  if (!stated_wide || (!shown.empty() && !states_byte_order)) return shown;
  return shown.empty() && is_evidently_utf8(head) ? "" : stated_;
}

Bytes Decoder::converted(std::string_view bytes, const std::string& encoding) {
  report_.encoding = printable(encoding);
  Bytes text = Bytes::owning(to_utf8(bytes, encoding, report_.name));
  return {unwrapped(text.view), text.owner};
}

// Converts bytes that are not UTF-8 from the stated encoding, or else from Windows-1252.
Bytes Decoder::from_other_encoding(std::string_view bytes) {
  if (names_utf8(stated_)) {
    throw Error(place(report_.name, line_at(bytes, find_invalid_utf8(bytes))) +
                ": the text is not valid UTF-8.");
  }
  if (!stated_.empty()) return converted(bytes, stated_);
  require_windows_1252(bytes, report_.name);
  Bytes text = converted(bytes, std::string(kWindows1252));
  if (std::exchange(guessed_, true)) return text;
  report_.messages.push_back(place(report_.name, 0, "guessed-encoding") +
                             " is not UTF-8, so it was read as Windows-1252 (Latin-1). If that " +
                             "is wrong, use " + Setting{"encoding"} + ".");
  return text;
}

Bytes Decoder::open(Bytes unpacked) {
  const std::string_view bytes = unpacked.view;
  std::string encoding = wide_encoding(bytes);
  // UTF-8 wins over a stated encoding, which may be meant for another file.
  if (encoding.empty() && !stated_.empty() && !is_evidently_utf8(bytes)) encoding = stated_;
  if (bytes.starts_with(kByteOrderMark) && !names_utf8(stated_)) stated_ = kUtf8;
  unpacked.view = unwrapped(bytes);
  if (!encoding.empty() && !names_utf8(encoding)) unpacked = converted(bytes, encoding);
  refuse_markup(unpacked.view, report_.name);
  return unpacked;
}

Bytes Decoder::checked(Bytes opened) {
  if (const std::size_t at = opened.view.find('\0'); at != kNowhere) {
    throw Error(place(report_.name, line_at(opened.view, at)) +
                ": a zero byte, so the file is binary or damaged.");
  }
  return is_utf8(opened.view) ? std::move(opened) : from_other_encoding(opened.view);
}

void Decoder::feed(std::string_view bytes, bool last, const TakeText& take) {
  std::string held;
  if (packed_head_) {
    if (packed_head_->append(bytes).size() < 2 && !last) return;
    bytes = held = *std::exchange(packed_head_, std::nullopt);
    if (is_gzip(bytes)) inflater_.emplace(report_.name);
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
    // Another program may send one line and wait, so the encoding is judged from as few bytes as
    // possible.
    const std::string_view head = head_->append(bytes);
    const std::size_t end = head.find_first_of(std::string_view("\r\n\0", 3));
    std::size_t needed = end < 1024 && head[end] != '\0' ? end + 1 : 1024;
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) needed = 4;
    if (head.size() < needed && !last) return;
    const std::string wide = wide_encoding(head.substr(0, needed));
    if (!wide.empty()) transcoder_.emplace(wide, report_.name);
    bytes = held = *std::exchange(head_, std::nullopt);
  }
  if (!transcoder_) return take_lines(bytes, last, take);
  std::string text;
  try {
    transcoder_->convert(bytes, last, text);
  } catch (const Error&) {
    take_lines(text, false, take);
    throw;
  }
  take_lines(text, last, take);
}

void Decoder::take_lines(std::string_view text, bool last, const TakeText& take) {
  // Every line break becomes LF, so that a line that ends at CR need not wait for what follows.
  const std::size_t start = partial_line_.size();
  if (!after_return_ && !has(text, '\r')) partial_line_ += std::exchange(text, "");
  for (const char c : text) {
    if (!std::exchange(after_return_, c == '\r') || c != '\n')
      partial_line_ += c == '\r' ? '\n' : c;
  }
  const std::size_t end = std::string_view(partial_line_).substr(start).rfind('\n');
  std::size_t whole = end == kNowhere ? 0 : start + end + 1;
  // An overlong line is passed on, since `take` knows its number and can refuse it.
  if (last || partial_line_.size() - whole > kMaxLineBytes) whole = partial_line_.size();
  if (whole == 0) return;
  std::string lines = std::exchange(partial_line_, partial_line_.substr(whole));
  lines.resize(whole);
  if (is_utf8(lines)) return take(lines);
  std::string decoded;
  for (std::string_view rest = lines; !rest.empty();) {
    const std::size_t size = std::min(rest.find('\n'), rest.size() - 1) + 1;
    const std::string_view line = rest.substr(0, size);
    rest.remove_prefix(size);
    try {
      decoded += is_utf8(line) ? line : from_other_encoding(line).view;
    } catch (const Error& error) {
      if (error.message().file.empty()) throw;  // The encoding's name is at fault.
      decoded += line;
    }
  }
  take(decoded);
}

}  // namespace wordladder::detail
