#include "base/system/console.hpp"

#include <fcntl.h>
#include <poll.h>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "base/strings.hpp"
#include "base/system/posix/descriptor.hpp"

namespace wordladder::os {
namespace {

// A file would otherwise be opened under the number of a closed standard stream, and take its text.
void hold_closed_streams() {
  std::array<pollfd, 3> streams{{{STDIN_FILENO}, {STDOUT_FILENO}, {STDERR_FILENO}}};
  ::poll(streams.data(), streams.size(), 0);
  for (const pollfd& stream : streams) {
    // It is opened the wrong way round, so that using it still fails.
    if ((stream.revents & POLLNVAL) != 0)
      ::open("/dev/null", stream.fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

// The C library would hand each large table back to the system, and the next would pay for every
// page again. The program is soon over, so it keeps them.
void reuse_freed_memory() {
#if defined(M_MMAP_THRESHOLD)
  constexpr int kLargestReused = 16 << 20;
  ::mallopt(M_MMAP_THRESHOLD, kLargestReused);      // NOLINT(concurrency-mt-unsafe): no thread yet
  ::mallopt(M_TRIM_THRESHOLD, 4 * kLargestReused);  // NOLINT(concurrency-mt-unsafe)
#endif
}

volatile std::sig_atomic_t stopping_signal = 0;
std::array<void (*)(int), kStoppingSignals.size()> usual_handlers{};

extern "C" void note_stopping_signal(int signal_number) { stopping_signal = signal_number; }

}  // namespace

std::vector<std::string> start_program(int count, char** arguments) {
  hold_closed_streams();
  reuse_freed_memory();
  // A closed pipe and a file that is too large then show as errors from `write`.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return {arguments + 1, arguments + count};
}

bool takes_escape_codes(const File& file) { return is_terminal(file); }

PatientStop::PatientStop() {
  for (std::size_t i = 0; i < kStoppingSignals.size(); ++i) {
    usual_handlers.at(i) = std::signal(kStoppingSignals.at(i), note_stopping_signal);
    if (usual_handlers.at(i) == SIG_IGN) std::signal(kStoppingSignals.at(i), SIG_IGN);
  }
}

PatientStop::~PatientStop() {
  for (std::size_t i = 0; i < kStoppingSignals.size(); ++i)
    std::signal(kStoppingSignals.at(i), usual_handlers.at(i));
  if (is_asked_for()) std::raise(stopping_signal);
}

bool PatientStop::is_asked_for() { return stopping_signal != 0; }

std::vector<std::string> files_matching(const std::string& argument) { return {argument}; }

std::string quoted_for_shell(const std::string& word) {
  if (word.find_first_of(" \"'`$&|;<>()[]{}*?!#~\\") == std::string::npos) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

std::string command_that_prints(const std::vector<std::string>& lines) {
  return "printf '" + detail::joined(lines, "\\n") + "\\n'";
}

}  // namespace wordladder::os
