#include "text/file.hpp"

#include <cerrno>

#include "base/system/file.hpp"
#include "text/decoder.hpp"

namespace wordladder::detail {
namespace {

// An endless stream is refused at the first limit that it passes, not after two gigabytes.
std::string read_stream(const os::File& file) {
  const std::string& name = file.name;
  constexpr std::size_t kEnoughToJudge = 4096;
  std::string content;
  std::uint64_t unpacked = 0;
  std::size_t unbroken = 0;
  bool in_brackets = false;  // JSON and XML may be all on one line.
  const auto check = [&](std::string_view text) {
    if (unpacked == 0) refuse_non_text(text, name);
    if ((unpacked += text.size()) > kMaxListBytes) throw too_large(name);
    in_brackets = in_brackets || has(text, '[') || has(text, '{') || has(text, '<');
    const std::size_t end = text.find_last_of(in_brackets ? "\r\n,>" : "\r\n");
    unbroken = end == kNowhere ? unbroken + text.size() : text.size() - end - 1;
    if (unbroken <= kMaxLineBytes) return;
    const Message where = place(name, is_gzip(content) ? 0 : line_at(content, kNowhere));
    throw has(text, '\0') ? Error(where + ": " + not_text(text, text.find('\0')))
                          : line_too_long(where);
  };
  Inflater inflater(name);
  std::string piece(kPieceBytes, '\0');
  for (std::size_t checked = 0;;) {
    const std::size_t size = os::read_some(file, piece);
    if (size == 0) return content;
    if (content.append(piece, 0, size).size() < kEnoughToJudge) continue;
    if (content.size() > kMaxListBytes) throw too_large(name);
    const auto fresh = std::string_view(content).substr(std::exchange(checked, content.size()));
    is_gzip(content) ? inflater.feed(fresh, check) : check(fresh);
  }
}

os::File opened(const std::string& path, const std::string& name) {
  if (has(path, '\0')) throw cannot("read", name, EINVAL);
  return os::open_to_read(path, path.empty() ? "\"\"" : name);
}

bool maps_large_files = false;

// It is empty if the file cannot be mapped.
Bytes mapped(const os::File& file, std::uint64_t file_size) {
  const auto size = static_cast<std::size_t>(file_size);
  const auto start = os::map_to_memory(file, size, changed_meanwhile(file.name).what());
  return start ? Bytes{{start.get(), size}, start} : Bytes();
}

}  // namespace

struct Content::OpenFile : os::File {
  os::FileFacts at_first;

  [[nodiscard]] bool has_changed() const {
    const os::FileFacts now = os::facts_of(*this);
    return now.size != at_first.size || now.last_written != at_first.last_written;
  }
};

Content Content::of_file(const std::string& path, const std::string& name) {
  const os::File file = opened(path, name);
  const os::FileFacts facts = os::facts_of(file);
  if (!facts.is_regular || facts.size <= kPieceBytes || !os::is_at_start(file))
    return Content(read_stream(file));
  if (facts.size > kMaxListBytes) throw too_large(name);
  Content content;
  if (maps_large_files) content.bytes_ = mapped(file, facts.size);
  if (content.bytes_.view.empty())
    content.file_ = std::make_shared<OpenFile>(OpenFile{file, facts});
  return content;
}

std::size_t Content::size() const {
  return file_ ? static_cast<std::size_t>(file_->at_first.size) : bytes_.view.size();
}

std::string_view Content::read(std::size_t offset, std::size_t most, std::string& buffer) const {
  if (!file_) return bytes_.view.substr(offset, most);
  most = std::min(most, size() - offset);
  if (buffer.size() < most) buffer.resize(most);
  for (std::size_t done = 0; done < most;) {
    const std::size_t got = os::read_some_at(*file_, offset + done, {&buffer[done], most - done});
    if (got == 0) throw changed_meanwhile(file_->name);
    done += got;
  }
  // A file that was shortened may have been filled again.
  if (offset + most == size() && file_->has_changed()) throw changed_meanwhile(file_->name);
  return {buffer.data(), most};
}

Content Content::in_memory() const {
  if (!file_) return *this;
  std::string all;
  read(0, size(), all);
  return Content(std::move(all));
}

Bytes map_file(const std::string& path) {
  const os::File file = opened(path, printable(path));
  const os::FileFacts facts = os::facts_of(file);
  Bytes bytes = mapped(file, facts.size);
  if (bytes.view.empty() && facts.size > 0)
    throw cannot("read", file.name, facts.is_regular ? ENOMEM : EISDIR);
  return bytes;
}

void map_large_files(void (*on_shortened)(std::string_view)) {
  maps_large_files = os::guard_mappings(on_shortened);
}

}  // namespace wordladder::detail
