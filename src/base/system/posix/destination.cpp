#include "base/system/destination.hpp"

#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <climits>
#include <csignal>
#include <filesystem>

#include "base/strings.hpp"
#include "base/system/posix/descriptor.hpp"
#include "wordladder/text.hpp"

namespace wordladder::os {
namespace {

namespace fs = std::filesystem;

// A signal handler must be able to find the draft.
std::array<char, PATH_MAX> draft_path{};

extern "C" void remove_draft_and_stop(int signal_number) {
  ::unlink(draft_path.data());
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

int open_draft_beside(const fs::path& target) {
  const fs::path pattern = target.parent_path() / ".wordladder-XXXXXX";
  draft_path.at(pattern.native().copy(draft_path.data(), draft_path.size() - 1)) = '\0';
  for (const int signal_number : kStoppingSignals) {
    if (std::signal(signal_number, remove_draft_and_stop) == SIG_IGN)
      std::signal(signal_number, SIG_IGN);
  }
  return ::mkstemp(draft_path.data());
}

// Gives the draft the target's owner and permissions. Returns false if a rename would still lose
// something: the target's other names, or its attributes, which include its access list.
bool dress_as(const char* target, int draft) {
  struct stat old {};
  if (::stat(target, &old) == 0) {
    return old.st_nlink == 1 && ::listxattr(target, nullptr, 0) <= 0 &&
           ::fchown(draft, old.st_uid, old.st_gid) == 0 && ::fchmod(draft, old.st_mode & 0777) == 0;
  }
  const mode_t mask = ::umask(0);
  ::umask(mask);
  ::fchmod(draft, 0666 & ~mask);
  return true;
}

// Signals are held back and room is claimed first, so that the copy is not left half done.
// `fs::copy_file` would empty the target before it knew that there was room.
bool copy_into(const char* target, int draft) {
  sigset_t all;
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_BLOCK, &all, nullptr);
  const int file = ::open(target, O_WRONLY);
  const off_t size = ::lseek(draft, 0, SEEK_END);
  if (file < 0) return false;
  bool fine =
      size == 0 || ::fallocate(file, FALLOC_FL_KEEP_SIZE, 0, size) == 0 || errno == EOPNOTSUPP;
  for (off_t done = 0; fine && done < size;)
    fine = ::sendfile(file, draft, &done, static_cast<std::size_t>(size - done)) > 0;
  fine = fine && ::ftruncate(file, size) == 0 && ::fsync(file) == 0;
  return ::close(file) == 0 && fine;
}

}  // namespace

Destination::Destination(const std::string& path) {
  if (path.empty() || path == "-" || path == "/dev/stdout") return;
  const std::string name = printable(path);
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!fs::status_known(status)) throw detail::cannot("write", name, error.value());

  // A link survives, and its target is replaced. But a link under /proc, to which /dev/stderr
  // leads, stands for a stream that is already open.
  fs::path target = path;
  const auto folder = [&] { return fs::canonical(target.parent_path() / ".", error); };
  const auto is_stream = [&] { return folder().native().starts_with("/proc/"); };
  while (fs::is_symlink(target, error) && !is_stream())
    target = target.parent_path() / fs::read_symlink(target);

  int descriptor = -1;
  if (is_stream() && folder() == fs::canonical("/proc/self/fd", error)) {
    const std::string number = target.filename();
    int own = -1;
    std::from_chars(number.data(), number.data() + number.size(), own);
    descriptor = ::dup(own);  // The copy shares the stream's position.
  } else if (is_stream() || (fs::exists(status) && !fs::is_regular_file(status))) {
    descriptor = ::open(path.c_str(), O_WRONLY | O_APPEND);
  } else {
    const bool is_read_only = fs::exists(status) && ::access(path.c_str(), W_OK) != 0;
    target_ = target;
    descriptor = is_read_only ? -1 : open_draft_beside(target);
  }
  if (descriptor < 0) throw detail::cannot("write", name, errno);
  file_ = owning(descriptor, name);
}

Destination::~Destination() {
  if (has_draft()) ::unlink(draft_path.data());
}

void Destination::commit() {
  if (!has_draft()) return;
  const char* const target = target_.c_str();
  const int draft = descriptor_of(file_);
  if (!dress_as(target, draft)) {
    if (!copy_into(target, draft)) throw detail::cannot("write", file_.name, errno);
    return;
  }
  if (::fsync(draft) != 0 || ::rename(draft_path.data(), target) != 0)
    throw detail::cannot("write", file_.name, errno);
  target_.clear();
}

void exit_at_once(int code) {
  ::unlink(draft_path.data());
  ::_exit(code);
}

}  // namespace wordladder::os
