// Where results go: standard output, or a file that appears whole or not at all.
#pragma once

#include <string>
#include <string_view>

#include "wordladder/render.hpp"

namespace wordladder::cli {

// Whoever read the output has gone, as `head` does. That is no error.
struct ReaderGone {};

class Output {
 public:
  // An empty path or "-" is standard output.
  Output(const std::string& path, Format format);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view text);
  void flush();

  // Until this returns, an existing file is untouched.
  void commit();

  [[nodiscard]] const Style& style() const { return style_; }
  [[nodiscard]] Writer writer() {
    return [this](std::string_view text) { write(text); };
  }

 private:
  void open_file(const std::string& path);
  void send(std::string_view text) const;
  [[nodiscard]] bool has_draft() const { return !destination_.empty(); }

  std::string name_ = "standard output";
  std::string destination_;
  int descriptor_;
  Style style_;
  std::string buffer_;
};

}  // namespace wordladder::cli
