#include "output.hpp"

#include "base/system/console.hpp"
#include "base/system/host.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

constexpr std::size_t kBufferSize = 1 << 15;

struct ReaderGone {};

bool wants_color() {
  return os::environment_variable("NO_COLOR").empty() && os::environment_variable("TERM") != "dumb";
}

}  // namespace

Output::Output(const std::string& path, Format format, const LetterSet& digraphs,
               std::string_view language)
    : destination_(path) {
  style_.format = format;
  style_.digraphs = digraphs;
  style_.terminal = os::is_terminal(destination_.file());
  style_.color = style_.terminal && wants_color() && os::takes_escape_codes(destination_.file());
  if (style_.terminal) style_.written = writing_of(language);
}

void Output::write(std::string_view text) {
  if (text.size() >= kBufferSize) {
    flush();
    return send(text);
  }
  buffer_ += text;
  if (buffer_.size() >= kBufferSize || (style_.terminal && text.ends_with('\n'))) flush();
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::send(std::string_view text) {
  if (style_.terminal && !text.empty()) hide_progress();
  if (!text.empty() && !reader_gone_) reader_gone_ = !os::write_all(destination_.file(), text);
  if (reader_gone_ && stoppable_) throw ReaderGone();
}

void Output::while_read(const std::function<void()>& work) {
  stoppable_ = true;
  try {
    work();
  } catch (const ReaderGone&) {
    // The rest is not wanted.
  }
  stoppable_ = false;
}

void Output::finish(ExitCode code) {
  if (code == kFailed && !keeps_on_failure_ && destination_.has_draft()) {
    return tell("the result is not whole, so " + destination_.file().name + " was not written.");
  }
  flush();
  destination_.commit();
}

}  // namespace wordladder::cli
