// Runs another program within limits. This is all that `judge` needs of the operating system.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace wordladder::os {

// A right solution may recurse once for each word.
inline constexpr std::size_t kSolutionsStack = 64 << 20;

struct RunLimits {
  std::chrono::milliseconds time{};  // By the clock on the wall.
  std::uint64_t memory = 0;          // Resident bytes, of the program and its children together.
  std::size_t output = 0;            // Bytes of standard output. For 0, it is thrown away.
};

struct Program {
  std::vector<std::string> words;  // The first is looked for on the PATH.
  std::string input;               // The file that is its standard input. It may be empty.
  std::string folder;              // Where it runs, if not here.
  std::vector<std::pair<std::string, std::string>> environment;  // These are added to our own.

  // If `body` is set, a copy of this process runs it in place of `words`, and ends with the code
  // that it returns. An interpreter gives its own `fork`, so that the copy is fit to use. Windows
  // has no such copies.
  std::function<int()> body;
  std::function<int()> fork;
};

struct Finished {
  enum class How { exited, signalled, out_of_time, out_of_memory, too_much_output };

  How how = How::exited;
  int code = 0;  // The exit code, or the signal or fault.
  std::string output;
  std::string errors;  // Standard error. If that is long, this has only its start and its end.

  [[nodiscard]] bool succeeded() const { return how == How::exited && code == 0; }

  void shorten_errors() {
    constexpr std::size_t kKeptAtEachEnd = 1 << 15;
    if (errors.size() > 4 * kKeptAtEachEnd)
      errors.erase(kKeptAtEachEnd, errors.size() - 2 * kKeptAtEachEnd);
  }
};

// Returns once the program and all its descendants have ended. They end too if this process dies,
// or if `on_waiting` throws. Throws `FileError` if the program cannot be started.
Finished run_program(const Program& program, const RunLimits& limits,
                     const std::function<void()>& on_waiting);

// "a segmentation fault".
std::string signal_name(int signal);

// Makes a new folder that only this user can open. Its path is `start` and a random ending.
std::string make_private_folder(const std::string& start);

// The names by which Python 3 may be run, likeliest first.
std::vector<std::string> python_commands();

// Whether a program that is run gets `kSolutionsStack`. If not, it has the stack it was linked
// with.
bool gives_deep_stack();

}  // namespace wordladder::os
