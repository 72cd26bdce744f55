#include "base/system/posix/supervisor.hpp"

#include <unistd.h>

#include <cerrno>

#if !defined(__linux__)

// The rest of the library still builds, and a run fails with a message.
void wordladder::os::supervise(const Program&, const RunLimits&, const Streams&, pid_t,
                               Ending& ending) noexcept {
  ending.start_error = ENOSYS;
  ::_exit(0);
}

#else

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "base/strings.hpp"

namespace wordladder::os {
namespace {

struct ProcessFacts {
  pid_t id = 0;
  std::uint64_t resident = 0;  // In bytes.
};

// This process comes first, and its descendants follow.
std::vector<ProcessFacts> own_family() {
  std::vector<ProcessFacts> family{{::getpid()}};
  std::multimap<pid_t, ProcessFacts> children;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
       entry.increment(error)) {
    const pid_t id = std::atoi(entry->path().filename().c_str());
    const int file = id > 0 ? ::open((entry->path() / "stat").c_str(), O_RDONLY) : -1;
    if (file < 0) continue;
    std::string text(1024, '\0');
    text.resize(std::max<ssize_t>(::read(file, text.data(), text.size()), 0));
    ::close(file);
    // The program's name may have spaces, so fields are counted from the bracket that ends it.
    constexpr std::size_t kParent = 1;
    constexpr std::size_t kResidentPages = 21;
    const auto fields = detail::pieces(std::string_view(text).substr(text.rfind(')') + 1), " ");
    if (fields.size() <= kResidentPages) continue;
    const ProcessFacts facts{
        id, std::strtoull(fields[kResidentPages].data(), nullptr, 10) * ::sysconf(_SC_PAGESIZE)};
    if (id == family[0].id) family[0] = facts;
    children.emplace(std::atoi(fields[kParent].data()), facts);
  }
  for (std::size_t i = 0; i < family.size(); ++i) {
    while (const auto child = children.extract(family[i].id)) family.push_back(child.mapped());
  }
  return family;
}

// Memory is watched rather than capped, because Java, Node.js and sanitizers reserve far more than
// they use. A copy of the caller is not charged for what the caller already held.
std::uint64_t memory_in_use(bool are_copies) {
  const std::vector<ProcessFacts> family = own_family();
  const std::uint64_t inherited = are_copies ? family[0].resident : 0;
  std::uint64_t total = 0;
  for (std::size_t i = 1; i < family.size(); ++i)
    total += std::max(family[i].resident, inherited) - inherited;
  return total;
}

void end_descendants(pid_t group) {
  ::kill(-group, SIGKILL);
  // Most programs leave no child, and then /proc is not read.
  for (pid_t ended = 0; (ended = ::waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended > 0) continue;
    bool is_any_ending = false;
    for (const ProcessFacts& member : own_family())
      is_any_ending |= member.id != ::getpid() && ::kill(member.id, SIGKILL) == 0;
    if (!is_any_ending) return;  // What is left belongs to another user.
    ::usleep(1000);
  }
}

void set_soft_limit(decltype(RLIMIT_STACK) resource, rlim_t amount) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min(amount, limit.rlim_max);
  ::setrlimit(resource, &limit);
}

// NOLINTBEGIN(concurrency-mt-unsafe): a forked child has one thread.
[[noreturn]] void become(const Program& program, Ending& ending) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ})
    std::signal(signal, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  set_soft_limit(RLIMIT_CORE, 0);
  set_soft_limit(RLIMIT_FSIZE, 256 << 20);
  set_soft_limit(RLIMIT_STACK, kSolutionsStack);
  for (const auto& [name, value] : program.environment) ::setenv(name.c_str(), value.c_str(), 1);
  if (program.body) ::_exit(program.body());

  std::vector<char*> words;
  words.reserve(program.words.size() + 1);
  for (const std::string& word : program.words) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  ::closefrom(STDERR_FILENO + 1);
  if (program.folder.empty() || ::chdir(program.folder.c_str()) == 0)
    ::execvp(words[0], words.data());
  ending.start_error = errno;
  ::_exit(1);
}

// Returns once the program has ended, or must be ended.
void watch(pid_t child, const Program& program, const RunLimits& limits, Ending& ending) {
  using Clock = std::chrono::steady_clock;
  using How = Finished::How;
  constexpr std::chrono::milliseconds kMemoryInterval(50);
  const Clock::time_point deadline = Clock::now() + limits.time;
  Clock::time_point next_look = Clock::now() + kMemoryInterval;
  sigset_t awaited;
  ::sigemptyset(&awaited);
  ::sigaddset(&awaited, SIGCHLD);
  ::sigaddset(&awaited, SIGTERM);
  while (true) {
    const std::chrono::nanoseconds left = std::min(deadline, next_look) - Clock::now();
    const timespec pause{0, std::max<long>(left.count(), 0)};
    if (::sigtimedwait(&awaited, nullptr, &pause) == SIGTERM) return;
    if (int status = 0; ::waitpid(child, &status, WNOHANG) == child) {
      ending.how = WIFEXITED(status) ? How::exited : How::signalled;
      ending.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
      return;
    }
    if (Clock::now() >= deadline) {
      ending.how = How::out_of_time;
      return;
    }
    if (Clock::now() < next_look) continue;
    if (memory_in_use(static_cast<bool>(program.body)) > limits.memory) {
      ending.how = How::out_of_memory;
      return;
    }
    next_look = Clock::now() + kMemoryInterval;
  }
}

}  // namespace

void supervise(const Program& program, const RunLimits& limits, const Streams& streams,
               pid_t caller, Ending& ending) noexcept {
  std::signal(SIGCHLD, SIG_DFL);
  ::setsid();  // The program then cannot reach the terminal, and Ctrl-C goes to the caller alone.
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (::getppid() != caller) ::_exit(0);
  for (int stream = 0; stream < std::ssize(streams); ++stream) ::dup2(streams.at(stream), stream);
  const pid_t child = ::fork();
  if (child == 0) become(program, ending);
  if (child < 0) {
    ending.start_error = errno;
    ::_exit(0);
  }
  watch(child, program, limits, ending);
  end_descendants(child);
  ::_exit(0);
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace wordladder::os

#endif
