// Opens what `-o` names. A regular file is replaced whole or not at all, by way of a draft.
// Only the command line has this.
#pragma once

#include "base/system/file.hpp"

namespace wordladder::os {

// The draft goes if the program is stopped. Only one may be open at a time.
class Destination {
 public:
  // An empty path or "-" is standard output.
  explicit Destination(const std::string& path);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  [[nodiscard]] const File& file() const { return file_; }
  [[nodiscard]] bool has_draft() const { return !target_.empty(); }

  // Until this is called, a regular file is untouched.
  void commit();

 private:
  File file_ = standard_output();
  std::string target_;
};

// Ends the program, and leaves no draft. A signal handler may call it.
[[noreturn]] void exit_at_once(int code);

}  // namespace wordladder::os
