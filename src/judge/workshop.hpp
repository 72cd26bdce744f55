// The folder in which a copy of one solution is built and run.
#pragma once

#include "base/system/process.hpp"
#include "judge/scratch_folder.hpp"
#include "wordladder/control.hpp"

namespace wordladder::detail {

class Workshop {
 public:
  // Messages call the solution `name`.
  Workshop(std::string name, Control control)
      : name_(std::move(name)), control_(std::move(control)) {}

  [[nodiscard]] const ScratchFolder& scratch() const { return scratch_; }

  void write_solution(const std::string& copy_name, std::string_view source);

  // Returns its path from the folder.
  [[nodiscard]] std::string write_harness(std::string_view name) const;

  [[nodiscard]] os::Program program(std::vector<std::string> words) const;

  // Runs a compiler or the like, and returns its output. Throws `Error`, with its errors, if it
  // fails.
  std::string prepare_with(const os::Program& tool) const;

  // Errors then name the user's file, and not the copy.
  [[nodiscard]] std::string reworded(std::string errors) const;

 private:
  std::string name_;
  Control control_;
  ScratchFolder scratch_;
  std::string copy_name_;
};

}  // namespace wordladder::detail
