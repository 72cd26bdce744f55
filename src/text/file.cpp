#include "text/file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace wordladder::detail {
namespace {

// An endless stream is refused at the first limit that it passes, not after two gigabytes.
Bytes read_stream(int descriptor, const std::string& name) {
  constexpr std::size_t kEnoughToJudge = 4096;
  std::string content;
  std::uint64_t unpacked = 0;
  std::size_t unbroken = 0;
  bool in_brackets = false;  // JSON may be all on one line.
  const auto check = [&](std::string_view text) {
    if (unpacked == 0) refuse_non_text(text, name);
    if ((unpacked += text.size()) > kMaxListBytes) throw too_large(name);
    in_brackets = in_brackets || has(text, '[') || has(text, '{');
    const std::size_t end = text.find_last_of(in_brackets ? "\r\n," : "\r\n");
    unbroken = end == kNowhere ? unbroken + text.size() : text.size() - end - 1;
    if (unbroken > kMaxLineBytes)
      throw line_too_long(place(name, is_gzip(content) ? 0 : line_at(content, kNowhere)));
  };
  Inflater inflater(name);
  std::string piece(1 << 16, '\0');
  for (std::size_t checked = 0;;) {
    const ssize_t size = ::read(descriptor, piece.data(), piece.size());
    if (size < 0 && errno != EINTR) throw cannot("read", name, errno);
    if (size == 0) return Bytes::owning(std::move(content));
    if (size < 0 || content.append(piece, 0, size).size() < kEnoughToJudge) continue;
    if (content.size() > kMaxListBytes) throw too_large(name);
    const auto fresh = std::string_view(content).substr(std::exchange(checked, content.size()));
    is_gzip(content) ? inflater.feed(fresh, check) : check(fresh);
  }
}

}  // namespace

Bytes read_descriptor(int descriptor, const std::string& name) {
  struct stat status {};
  if (::fstat(descriptor, &status) != 0) throw cannot("read", name, errno);
  const bool whole_file = S_ISREG(status.st_mode) && ::lseek(descriptor, 0, SEEK_CUR) == 0;
  if (!whole_file || status.st_size == 0) return read_stream(descriptor, name);
  if (static_cast<std::uint64_t>(status.st_size) > kMaxListBytes) throw too_large(name);

  const auto size = static_cast<std::size_t>(status.st_size);
  void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (address == MAP_FAILED) return read_stream(descriptor, name);
  return {{static_cast<const char*>(address), size},
          std::shared_ptr<void>(address, [size](void* start) { ::munmap(start, size); })};
}

Bytes read_file(const std::string& path) {
  if (has(path, '\0')) throw cannot("read", printable(path), EINVAL);
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw cannot("read", path.empty() ? "\"\"" : printable(path), errno);
  const std::shared_ptr<void> closer(nullptr, [descriptor](void*) { ::close(descriptor); });
  return read_descriptor(descriptor, printable(path));
}

}  // namespace wordladder::detail
