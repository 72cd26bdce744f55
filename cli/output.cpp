#include "output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "status.hpp"
#include "wordladder/error.hpp"

namespace wordladder::cli {
namespace {

constexpr std::size_t kBufferSize = 1 << 15;

// The file being written, where a signal handler can find it.
std::array<char, PATH_MAX> draft_path{};

extern "C" void remove_draft_and_stop(int signal_number) {
  ::unlink(draft_path.data());
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

FileError cannot_write(const std::string& name) {
  const int code = errno;
  return {"cannot write " + name + ": " + std::generic_category().message(code) + ".", code};
}

// Follows symbolic links, so that the link survives and its target is replaced.
std::string final_target(std::string path) {
  constexpr int kMostLinks = 40;
  std::array<char, PATH_MAX> buffer{};
  for (int i = 0; i < kMostLinks; ++i) {
    const ssize_t size = ::readlink(path.c_str(), buffer.data(), buffer.size());
    if (size <= 0) break;
    path.resize(buffer[0] == '/' ? 0 : path.rfind('/') + 1);
    path.append(buffer.data(), static_cast<std::size_t>(size));
  }
  return path;
}

bool wants_color() {
  // NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment.
  const char* no_color = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  // NOLINTEND(concurrency-mt-unsafe)
  return (no_color == nullptr || *no_color == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

Output::Output(const std::string& path, Format format) : descriptor_(STDOUT_FILENO) {
  // Both then show as errors from `write`.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  if (!path.empty() && path != "-" && path != "/dev/stdout") open_file(path);
  style_.format = format;
  style_.terminal = ::isatty(descriptor_) != 0;
  style_.color = style_.terminal && wants_color();
}

void Output::open_file(const std::string& path) {
  name_ = printable(path);
  struct stat existing {};
  const bool exists = ::stat(path.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw cannot_write(name_);
    return;
  }
  if (exists ? ::access(path.c_str(), W_OK) != 0 : errno != ENOENT) throw cannot_write(name_);

  const std::string target = final_target(path);
  const std::string pattern = target.substr(0, target.rfind('/') + 1) + ".wordladder-XXXXXX";
  pattern.copy(draft_path.data(), draft_path.size() - 1);
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal_number, remove_draft_and_stop) == SIG_IGN)
      std::signal(signal_number, SIG_IGN);
  }
  descriptor_ = ::mkstemp(draft_path.data());
  if (descriptor_ < 0) throw cannot_write(name_);
  destination_ = target;
  const mode_t mask = ::umask(0);
  ::umask(mask);
  ::fchmod(descriptor_, exists ? existing.st_mode & 0777 : 0666 & ~mask);
}

Output::~Output() {
  if (descriptor_ > STDERR_FILENO) ::close(descriptor_);
  if (has_draft()) ::unlink(draft_path.data());
}

void Output::write(std::string_view text) {
  if (text.size() >= kBufferSize) {
    flush();
    return send(text);
  }
  buffer_ += text;
  if (buffer_.size() >= kBufferSize || (style_.terminal && text.ends_with('\n'))) flush();
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::send(std::string_view text) const {
  if (style_.terminal && !text.empty()) hide_progress();
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor_, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      throw ReaderGone();
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor_, POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      throw cannot_write(name_);
    }
  }
}

void Output::commit() {
  flush();
  if (!has_draft()) return;
  if (::fsync(descriptor_) != 0 || ::rename(draft_path.data(), destination_.c_str()) != 0) {
    throw cannot_write(name_);
  }
  destination_.clear();
}

}  // namespace wordladder::cli
