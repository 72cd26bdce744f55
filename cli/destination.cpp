#include "destination.hpp"

#include <fcntl.h>
#include <linux/magic.h>
#include <poll.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <csignal>
#include <memory>

#include "base/strings.hpp"
#include "wordladder/text.hpp"

namespace wordladder::cli {
namespace {

constexpr std::array kStoppingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// The file being written, where a signal handler can find it.
std::array<char, PATH_MAX> draft_path{};

extern "C" void remove_draft_and_stop(int signal_number) {
  ::unlink(draft_path.data());
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

// A link under /proc, as /dev/stderr leads to, stands for a stream that is already open.
bool names_open_stream(const std::string& path) {
  struct statfs system {};
  return ::statfs((folder_of(path) + ".").c_str(), &system) == 0 &&
         system.f_type == PROC_SUPER_MAGIC;
}

// Follows symbolic links, so that the link survives and its target is replaced.
std::string final_target(std::string path) {
  constexpr int kMostLinks = 40;
  std::array<char, PATH_MAX> buffer{};
  for (int i = 0; i < kMostLinks && !names_open_stream(path); ++i) {
    const ssize_t size = ::readlink(path.c_str(), buffer.data(), buffer.size());
    if (size <= 0) break;
    path = (buffer[0] == '/' ? "" : folder_of(path))
               .append(buffer.data(), static_cast<std::size_t>(size));
  }
  return path;
}

// Shares this process's own stream, with its position. Another's is added to.
int join_stream(const std::string& path, const struct stat& named) {
  int number = -1;
  std::from_chars(path.data() + folder_of(path).size(), path.data() + path.size(), number);
  struct stat own {};
  const bool same =
      ::fstat(number, &own) == 0 && own.st_dev == named.st_dev && own.st_ino == named.st_ino;
  return same ? ::fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
              : ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
}

// Access lists are among them.
bool copy_attributes(const std::string& path, int descriptor) {
  std::string names(XATTR_LIST_MAX, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  names.resize(static_cast<std::size_t>(
      std::max<ssize_t>(0, ::listxattr(path.c_str(), names.data(), names.size()))));
  for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
    const ssize_t size = ::getxattr(path.c_str(), &names[at], value.data(), value.size());
    if (size < 0 ||
        ::fsetxattr(descriptor, &names[at], value.data(), static_cast<std::size_t>(size), 0) != 0)
      return false;
  }
  return true;
}

}  // namespace

void hold_closed_streams() {
  std::array<pollfd, 3> streams{{{STDIN_FILENO}, {STDOUT_FILENO}, {STDERR_FILENO}}};
  ::poll(streams.data(), streams.size(), 0);
  for (const pollfd& stream : streams) {
    // Opened the wrong way round, so that using it still fails.
    if ((stream.revents & POLLNVAL) != 0)
      ::open("/dev/null", stream.fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

Destination::Destination(const std::string& path) {
  if (path.empty() || path == "-" || path == "/dev/stdout") return;
  name_ = printable(path);
  struct stat existing {};
  const bool exists = ::stat(path.c_str(), &existing) == 0;
  if (!exists && errno != ENOENT) throw detail::cannot("write", name_, errno);
  const std::string target = final_target(path);
  if (exists && names_open_stream(target)) {
    descriptor_ = join_stream(target, existing);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (exists && ::access(path.c_str(), W_OK) != 0) {
    descriptor_ = -1;
  } else {
    open_draft(target);
  }
  if (descriptor_ < 0) throw detail::cannot("write", name_, errno);
}

void Destination::open_draft(const std::string& target) {
  (folder_of(target) + ".wordladder-XXXXXX").copy(draft_path.data(), draft_path.size() - 1);
  for (const int signal_number : kStoppingSignals) {
    if (std::signal(signal_number, remove_draft_and_stop) == SIG_IGN)
      std::signal(signal_number, SIG_IGN);
  }
  descriptor_ = ::mkstemp(draft_path.data());
  if (descriptor_ >= 0) target_ = target;
}

Destination::~Destination() {
  if (descriptor_ > STDERR_FILENO) ::close(descriptor_);
  if (has_draft()) ::unlink(draft_path.data());
}

// Gives the draft the target's owner, permissions and attributes, if it can.
bool Destination::draft_can_replace_target() const {
  struct stat old {};
  if (::stat(target_.c_str(), &old) != 0) {
    const mode_t mask = ::umask(0);
    ::umask(mask);
    ::fchmod(descriptor_, 0666 & ~mask);
    return true;
  }
  return old.st_nlink == 1 && ::fchown(descriptor_, old.st_uid, old.st_gid) == 0 &&
         copy_attributes(target_, descriptor_) && ::fchmod(descriptor_, old.st_mode & 0777) == 0;
}

// Keeps the file what it is: another user's, or one with several names. Room is claimed and signals
// are held back first, so that the copy is not left half done.
void Destination::copy_draft_into_target() const {
  const int file = ::open(target_.c_str(), O_WRONLY | O_CLOEXEC);
  if (file < 0) throw detail::cannot("write", name_, errno);
  const std::shared_ptr<void> closer(nullptr, [file](void*) { ::close(file); });
  sigset_t held;
  ::sigemptyset(&held);
  for (const int signal_number : kStoppingSignals) ::sigaddset(&held, signal_number);
  ::pthread_sigmask(SIG_BLOCK, &held, nullptr);
  const off_t size = ::lseek(descriptor_, 0, SEEK_END);
  bool fine =
      size == 0 || ::fallocate(file, FALLOC_FL_KEEP_SIZE, 0, size) == 0 || errno == EOPNOTSUPP;
  for (off_t done = 0; fine && done < size;) {
    fine = ::sendfile(file, descriptor_, &done, static_cast<std::size_t>(size - done)) > 0;
  }
  if (!fine || ::ftruncate(file, size) != 0 || ::fsync(file) != 0)
    throw detail::cannot("write", name_, errno);
}

void Destination::commit() {
  if (!has_draft()) return;
  if (!draft_can_replace_target()) return copy_draft_into_target();
  if (::fsync(descriptor_) != 0 || ::rename(draft_path.data(), target_.c_str()) != 0) {
    throw detail::cannot("write", name_, errno);
  }
  target_.clear();
}

}  // namespace wordladder::cli
