// Opens what `-o` names. A regular file is replaced whole or not at all, by way of a draft.
#pragma once

#include <array>
#include <csignal>
#include <string>

namespace wordladder::cli {

inline constexpr std::array kStoppingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

class Destination {
 public:
  // An empty path or "-" is standard output.
  explicit Destination(const std::string& path);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool has_draft() const { return !target_.empty(); }

  // Until this is called, a regular file is untouched.
  void commit();

 private:
  std::string name_ = "standard output";
  std::string target_;
  int descriptor_ = 1;
};

// A file would otherwise be opened under the number of a closed standard stream, and take its text.
void hold_closed_streams();

// Ends the program with an error, and leaves the file of `-o` as it was. A signal handler may call
// it.
[[noreturn]] void fail_at_once(std::string_view error);

}  // namespace wordladder::cli
