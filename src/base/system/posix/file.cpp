#include "base/system/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cerrno>
#include <forward_list>

#include "base/strings.hpp"
#include "base/system/posix/descriptor.hpp"

namespace wordladder::os {
namespace {

FileFacts facts_in(const struct stat& status) {
  return {S_ISREG(status.st_mode),
          static_cast<std::uint64_t>(status.st_size),
          status.st_mtime,
          {status.st_dev, status.st_ino}};
}

// Returns false for a real error. A stream that another program made may refuse to block.
bool may_try_again(const File& file, short awaited) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd stream{descriptor_of(file), awaited, 0};
  ::poll(&stream, 1, -1);
  return true;
}

template <class Read>
std::size_t read_with(const File& file, Read read) {
  while (true) {
    if (const ssize_t size = read(); size >= 0) return static_cast<std::size_t>(size);
    if (!may_try_again(file, POLLIN)) throw detail::cannot("read", file.name, errno);
  }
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

}  // namespace

File standard_output() { return {STDOUT_FILENO, "standard output"}; }
File standard_error() { return {STDERR_FILENO, "standard error"}; }

File open_to_read(const std::string& path, const std::string& name) {
  const int descriptor = path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                     : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw detail::cannot("read", name, errno);
  return owning(descriptor, name);
}

std::optional<File> open_to_write(const std::string& path, IfExists if_exists) {
  const int how = if_exists == IfExists::keep ? O_EXCL : O_TRUNC;
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | how, 0666);
  if (descriptor >= 0) return owning(descriptor, path);
  if (errno == EEXIST) return std::nullopt;
  throw detail::cannot("write", path, errno);
}

FileFacts facts_of(const File& file) {
  struct stat status {};
  if (::fstat(descriptor_of(file), &status) != 0) throw detail::cannot("read", file.name, errno);
  return facts_in(status);
}

std::optional<FileFacts> facts_of(const std::string& path) {
  struct stat status {};
  const int failed = path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status);
  return failed == 0 ? std::optional(facts_in(status)) : std::nullopt;
}

bool is_at_start(const File& file) { return ::lseek(descriptor_of(file), 0, SEEK_CUR) == 0; }

bool is_terminal(const File& file) { return ::isatty(descriptor_of(file)) != 0; }

std::size_t read_some(const File& file, std::span<char> room) {
  return read_with(file, [&] { return ::read(descriptor_of(file), room.data(), room.size()); });
}

std::size_t read_some_at(const File& file, std::uint64_t offset, std::span<char> room) {
  return read_with(file, [&] {
    return ::pread(descriptor_of(file), room.data(), room.size(), static_cast<off_t>(offset));
  });
}

bool is_ready_within(const File& file, int milliseconds) {
  pollfd readable{descriptor_of(file), POLLIN, 0};
  return ::poll(&readable, 1, milliseconds) > 0;
}

bool write_all(const File& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_of(file), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      return false;
    } else if (!may_try_again(file, POLLOUT)) {
      throw detail::cannot("write", file.name, errno);
    }
  }
  return true;
}

std::shared_ptr<const char> map_to_memory(const File& file, std::size_t size,
                                          const std::string& if_shortened) {
  void* const address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor_of(file), 0);
  if (address == MAP_FAILED) return nullptr;
  const auto* const start = static_cast<const char*>(address);
  if (on_shortened_file != nullptr) mappings().push_front({{start, size}, if_shortened});
  return {start, [address, size](const char*) { ::munmap(address, size); }};
}

bool guard_mappings(void (*fail)(std::string_view)) {
  on_shortened_file = fail;
  struct sigaction action {};
  action.sa_sigaction = on_bus_error;
  action.sa_flags = SA_SIGINFO;
  return ::sigaction(SIGBUS, &action, nullptr) == 0;
}

}  // namespace wordladder::os
