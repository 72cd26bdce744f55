// Starts the supervisor, and gathers what the program writes.
#include "base/system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <memory>

#include "base/strings.hpp"
#include "base/system/posix/supervisor.hpp"

namespace wordladder::os {
namespace {

int checked_for_a_run(int result) {
  if (result < 0) throw detail::cannot("start", "a program", errno);
  return result;
}

// Its number is past those of the standard streams, even if the caller has closed one of them.
class Descriptor {
 public:
  explicit Descriptor(int opened) {
    number_ = ::fcntl(checked_for_a_run(opened), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    ::close(opened);
    checked_for_a_run(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Pipe {
  Descriptor from;
  Descriptor into;
};

Pipe open_pipe() {
  std::array<int, 2> ends{};
  checked_for_a_run(::pipe(ends.data()));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::shared_ptr<Ending> shared_ending() {
  void* const memory =
      ::mmap(nullptr, sizeof(Ending), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return {new (memory) Ending, [](Ending* ending) { ::munmap(ending, sizeof(Ending)); }};
}

class Supervisor {
 public:
  Supervisor(const Program& program, const RunLimits& limits, const Streams& streams,
             Ending& ending) {
    // No handler of the caller's may run in the copy, which takes its signals by waiting for them.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    ::pthread_sigmask(SIG_BLOCK, &all, &before);
    const pid_t caller = ::getpid();
    id_ = program.fork ? program.fork() : ::fork();
    if (id_ == 0) supervise(program, limits, streams, caller, ending);
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    checked_for_a_run(id_);
  }
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() {
    if (has_ended()) return;
    ::kill(id_, SIGTERM);
    while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  bool has_ended() { return has_ended_ = has_ended_ || ::waitpid(id_, nullptr, WNOHANG) != 0; }

 private:
  pid_t id_;
  bool has_ended_ = false;
};

// Appends what is waiting. At the end of the stream, `poll` is told to pass it over.
void take_waiting(pollfd& stream, std::string& text) {
  if (stream.revents == 0) return;
  std::array<char, 1 << 14> buffer{};
  const ssize_t size = ::read(stream.fd, buffer.data(), buffer.size());
  if (size > 0) text.append(buffer.data(), size);
  if (size == 0) stream.fd = -1;
}

// Returns false if the output passes its limit.
bool gather(Supervisor& supervisor, std::array<pollfd, 2> streams, const RunLimits& limits,
            const std::function<void()>& on_waiting, Finished& finished) {
  constexpr int kMillisecondsToWait = 20;
  // The supervisor holds the pipes open until it ends. So may a copy that another thread has
  // forked.
  while (streams[0].fd >= 0 || streams[1].fd >= 0) {
    const bool has_ended = supervisor.has_ended();
    const int ready = ::poll(streams.data(), streams.size(), has_ended ? 0 : kMillisecondsToWait);
    if (ready == 0 && has_ended) break;
    on_waiting();
    if (ready <= 0) continue;
    take_waiting(streams[0], finished.output);
    take_waiting(streams[1], finished.errors);
    if (finished.output.size() > limits.output) return false;
    finished.shorten_errors();
  }
  return true;
}

}  // namespace

Finished run_program(const Program& program, const RunLimits& limits,
                     const std::function<void()>& on_waiting) {
  const Descriptor nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));
  const Descriptor input(
      ::open(program.input.empty() ? "/dev/null" : program.input.c_str(), O_RDONLY | O_CLOEXEC));
  Pipe output = open_pipe();
  Pipe errors = open_pipe();
  const Streams streams{input.number(), (limits.output > 0 ? output.into : nothing).number(),
                        errors.into.number()};
  const std::shared_ptr<Ending> ending = shared_ending();
  Finished finished;
  {
    Supervisor supervisor(program, limits, streams, *ending);
    output.into.close();
    errors.into.close();
    if (!gather(supervisor, {{{output.from.number(), POLLIN}, {errors.from.number(), POLLIN}}},
                limits, on_waiting, finished))
      return {Finished::How::too_much_output, 0, "", finished.errors};
  }
  if (ending->start_error != 0)
    throw detail::cannot("run", program.body ? "the function" : program.words[0],
                         ending->start_error);
  finished.how = ending->how;
  finished.code = ending->code;
  return finished;
}

std::string signal_name(int signal) {
  if (signal == SIGSEGV) return "a segmentation fault";
  if (signal == SIGABRT) return "an abort";
  if (signal == SIGFPE) return "an arithmetic fault";
  if (signal == SIGXFSZ) return "the limit on the size of a file";
  return "signal " + std::to_string(signal);
}

std::string make_private_folder(const std::string& start) {
  std::string path = start + "XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) throw detail::cannot("make", path, errno);
  return path;
}

std::vector<std::string> python_commands() { return {"python3"}; }

bool gives_deep_stack() { return true; }

}  // namespace wordladder::os
