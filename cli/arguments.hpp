// Reads a command's arguments into a request, which checks them against the table of options.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/translate.hpp"
#include "base/strings.hpp"
#include "command.hpp"
#include "input_files.hpp"
#include "wordladder/render.hpp"

namespace wordladder::cli {

using detail::joined;
using detail::pieces;

class Arguments : public api::Request {
 public:
  // `words` start with the command's name. Unless they ask for help, the request is then checked.
  Arguments(const Command& command, std::vector<std::string> words);
  Arguments(const Arguments&) = delete;
  Arguments& operator=(const Arguments&) = delete;

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  void require_operands(std::size_t count) const;

  // What follows `--`, if the command runs a program.
  [[nodiscard]] const std::vector<std::string>& program() const { return program_; }

  // What `-o` names, unless that is a folder. A command without formats writes no one result.
  [[nodiscard]] std::string output_file() const {
    return command_.formats.empty() ? "" : text("output");
  }

  [[nodiscard]] Format format() const;
  [[nodiscard]] const InputFiles& files() const { return files_; }

  // Returns the message with each option as it would be added to this command.
  [[nodiscard]] std::string worded(const Message& message) const;

 private:
  void parse(std::vector<std::string> words);
  void take(const api::Option& option, const std::string& value);
  void take_operands();
  [[nodiscard]] const api::Option& row(std::string_view name) const;

  const Command& command_;
  std::vector<api::Option> rows_;
  std::vector<std::string> operands_;
  std::vector<std::string> program_;
  InputFiles files_;
};

// When this error is shown, it points to the command's help.
inline Error usage_error(const std::string& what) { return Error(Message{"bad-option"} + what); }

// Returns the candidate that `typed` is most likely a slip for, or nothing if none is close.
std::string_view closest(std::string_view typed, const std::vector<std::string_view>& candidates);

}  // namespace wordladder::cli
