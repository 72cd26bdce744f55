// Runs another program within limits. This is all that `judge` needs of the operating system.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wordladder::detail {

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
  // that it returns. An interpreter gives its own `fork`, so that the copy is fit to use.
  std::function<int()> body;
  std::function<int()> fork;
};

struct Finished {
  enum class How { exited, signalled, out_of_time, out_of_memory, too_much_output };

  How how = How::exited;
  int code = 0;  // The exit code, or the signal.
  std::string output;
  std::string errors;  // Standard error. If that is long, this has only its start and its end.

  [[nodiscard]] bool succeeded() const { return how == How::exited && code == 0; }
};

// Returns once the program and all its descendants have ended. They end too if this process dies,
// or if `on_waiting` throws. Throws `FileError` if the program cannot be started.
Finished run_program(const Program& program, const RunLimits& limits,
                     const std::function<void()>& on_waiting);

// "a segmentation fault".
std::string signal_name(int signal);

// Returns false if it kept a file that was there.
enum class IfExists { replace, keep };
bool write_file(const std::string& path, std::string_view content, IfExists if_exists);

// A new folder that only this user can open. It is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string path_of(std::string_view name) const {
    return path_ + "/" + std::string(name);
  }

  // Returns the file's path. Its name may have folders in it.
  std::string write(std::string_view name, std::string_view content) const;

 private:
  std::string path_;
};

}  // namespace wordladder::detail
