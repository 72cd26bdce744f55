// The exceptions that the library throws.
#pragma once

#include <stdexcept>
#include <string>

namespace wordladder {

/// Bad input or a passed limit. `what()` names the cause, with the file and line where there is
/// one, and is safe to print on a terminal.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The operating system refused to read or write a file.
class FileError : public Error {
 public:
  FileError(const std::string& message, int code) : Error(message), code_(code) {}

  /// The value of `errno`.
  [[nodiscard]] int code() const noexcept { return code_; }

 private:
  int code_;
};

/// A `Control::progress` callback asked to stop. Every object involved stays usable.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace wordladder
