// The exceptions that the library throws.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "wordladder/message.hpp"

namespace wordladder {

/// Reports bad input, or input past a limit. `what()` names the cause, with the file and line where
/// there is one, and is safe to print on a terminal. It speaks of options as the command line does.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  explicit Error(const Message& message)
      : runtime_error(message.text()), message_(std::make_shared<const Message>(message)) {}

  /// The text of `what()` as data, for a front end that names options in its own way.
  [[nodiscard]] Message message() const { return message_ ? *message_ : Message() + what(); }

 private:
  std::shared_ptr<const Message> message_;  // It is shared, so that copying an error cannot throw.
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
