#include "text/file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <forward_list>

#include "text/decoder.hpp"

namespace wordladder::detail {
namespace {

// An endless stream is refused at the first limit that it passes, not after two gigabytes.
std::string read_stream(int descriptor, const std::string& name) {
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
    const ssize_t size = ::read(descriptor, piece.data(), piece.size());
    if (size < 0 && errno != EINTR) throw cannot("read", name, errno);
    if (size == 0) return content;
    if (size < 0 || content.append(piece, 0, size).size() < kEnoughToJudge) continue;
    if (content.size() > kMaxListBytes) throw too_large(name);
    const auto fresh = std::string_view(content).substr(std::exchange(checked, content.size()));
    is_gzip(content) ? inflater.feed(fresh, check) : check(fresh);
  }
}

int open_to_read(const std::string& path) {
  if (has(path, '\0')) throw cannot("read", printable(path), EINVAL);
  const int descriptor = path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                     : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor >= 0) return descriptor;
  throw cannot("read",
               path == "-"    ? "standard input"
               : path.empty() ? "\"\""
                              : printable(path),
               errno);
}

struct Mapping {
  std::string_view bytes;
  std::string error;  // A signal handler cannot make this.
};

void (*on_shortened_file)(std::string_view) = nullptr;

std::forward_list<Mapping>& mappings() {
  static std::forward_list<Mapping> newest_first;
  return newest_first;
}

void on_bus_error(int signal_number, siginfo_t* info, void* /*context*/) {
  const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
  for (const auto& [bytes, error] : mappings()) {
    if (address - reinterpret_cast<std::uintptr_t>(bytes.data()) < bytes.size())
      on_shortened_file(error);
  }
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

Bytes mapped(int descriptor, std::size_t size, const std::string& name) {
  void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (address == MAP_FAILED) return {};
  const std::string_view bytes(static_cast<const char*>(address), size);
  if (on_shortened_file != nullptr) mappings().push_front({bytes, changed_meanwhile(name).what()});
  return {bytes, std::shared_ptr<void>(address, [size](void* start) { ::munmap(start, size); })};
}

}  // namespace

struct Content::OpenFile {
  OpenFile(const std::string& path, std::string its_name)
      : name(std::move(its_name)), descriptor(open_to_read(path)) {
    ::fstat(descriptor, &at_first);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { ::close(descriptor); }

  [[nodiscard]] bool has_changed() const {
    struct stat now {};
    return ::fstat(descriptor, &now) != 0 || now.st_size != at_first.st_size ||
           now.st_mtime != at_first.st_mtime;
  }

  std::string name;
  int descriptor;
  struct stat at_first {};
};

Content Content::of_file(const std::string& path, const std::string& name) {
  auto file = std::make_shared<const OpenFile>(path, name);
  const auto size = static_cast<std::uint64_t>(file->at_first.st_size);
  if (!S_ISREG(file->at_first.st_mode) || size <= kPieceBytes ||
      ::lseek(file->descriptor, 0, SEEK_CUR) != 0)
    return Content(read_stream(file->descriptor, name));
  if (size > kMaxListBytes) throw too_large(name);
  Content content;
  if (on_shortened_file != nullptr) content.bytes_ = mapped(file->descriptor, size, name);
  if (content.bytes_.view.empty()) content.file_ = std::move(file);
  return content;
}

std::size_t Content::size() const {
  return file_ ? static_cast<std::size_t>(file_->at_first.st_size) : bytes_.view.size();
}

std::string_view Content::read(std::size_t offset, std::size_t most, std::string& buffer) const {
  if (!file_) return bytes_.view.substr(offset, most);
  most = std::min(most, size() - offset);
  if (buffer.size() < most) buffer.resize(most);
  for (std::size_t done = 0; done < most;) {
    const ssize_t got =
        ::pread(file_->descriptor, &buffer[done], most - done, static_cast<off_t>(offset + done));
    if (got < 0 && errno != EINTR) throw cannot("read", file_->name, errno);
    if (got == 0) throw changed_meanwhile(file_->name);
    if (got > 0) done += static_cast<std::size_t>(got);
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
  const int descriptor = open_to_read(path);
  const std::shared_ptr<void> closer(nullptr, [descriptor](void*) { ::close(descriptor); });
  struct stat status {};
  ::fstat(descriptor, &status);
  Bytes bytes = mapped(descriptor, static_cast<std::size_t>(status.st_size), printable(path));
  if (bytes.view.empty() && status.st_size > 0) throw cannot("read", printable(path), errno);
  return bytes;
}

void map_large_files(void (*on_shortened)(std::string_view)) {
  on_shortened_file = on_shortened;
  struct sigaction action {};
  action.sa_sigaction = on_bus_error;
  action.sa_flags = SA_SIGINFO;
  ::sigaction(SIGBUS, &action, nullptr);
}

}  // namespace wordladder::detail
