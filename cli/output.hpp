// Writes results. A reader that leaves early, as `head` does, is no error and changes no exit code:
// the rest is dropped.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/system/destination.hpp"
#include "command.hpp"
#include "wordladder/render.hpp"

namespace wordladder::cli {

class Output {
 public:
  // `language` is that of the words, which a terminal shows as they are written.
  Output(const std::string& path, Format format, const LetterSet& digraphs = {},
         std::string_view language = {});

  void write(std::string_view text);
  void flush();

  // Runs `work`, which may write at great length, and stops it once the reader has gone.
  void while_read(const std::function<void()>& work);
  [[nodiscard]] bool reader_gone() const { return reader_gone_; }

  // A run that failed leaves a file as it was, unless it has said that its result is whole anyway.
  void finish(ExitCode code);
  void keep_on_failure() { keeps_on_failure_ = true; }

  [[nodiscard]] const Style& style() const { return style_; }
  [[nodiscard]] Writer writer() {
    return [this](std::string_view text) { write(text); };
  }

 private:
  void send(std::string_view text);

  os::Destination destination_;
  Style style_;
  std::string buffer_;
  bool reader_gone_ = false;
  bool stoppable_ = false;
  bool keeps_on_failure_ = false;
};

}  // namespace wordladder::cli
