#include "output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "status.hpp"

namespace wordladder::cli {
namespace {

constexpr std::size_t kBufferSize = 1 << 15;

struct ReaderGone {};

bool wants_color() {
  // NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment.
  const char* no_color = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  // NOLINTEND(concurrency-mt-unsafe)
  return (no_color == nullptr || *no_color == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

Output::Output(const std::string& path, Format format, const LetterSet& digraphs,
               std::string_view language)
    : destination_(path) {
  // A closed pipe and a file that is too large then show as errors from `write`.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  style_.format = format;
  style_.digraphs = digraphs;
  style_.terminal = ::isatty(destination_.descriptor()) != 0;
  style_.color = style_.terminal && wants_color();
  if (style_.terminal) style_.written = writing_of(language);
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

void Output::send(std::string_view text) {
  if (style_.terminal && !text.empty()) hide_progress();
  while (!text.empty() && !reader_gone_) {
    const ssize_t written = ::write(destination_.descriptor(), text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      reader_gone_ = true;
    } else if (errno == EAGAIN) {
      pollfd writable{destination_.descriptor(), POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      throw detail::cannot("write", destination_.name(), errno);
    }
  }
  if (reader_gone_ && stoppable_) throw ReaderGone();
}

void Output::while_read(const std::function<void()>& work) {
  stoppable_ = true;
  try {
    work();
  } catch (const ReaderGone&) {
    // The rest is not wanted.
  }
  stoppable_ = false;
}

void Output::finish(ExitCode code) {
  if (code == kFailed && !keeps_on_failure_ && destination_.has_draft()) {
    return tell("the result is not whole, so " + destination_.name() + " was not written.");
  }
  flush();
  destination_.commit();
}

}  // namespace wordladder::cli
