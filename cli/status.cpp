#include "status.hpp"

#include <chrono>
#include <utility>

#include "arguments.hpp"
#include "base/system/console.hpp"

namespace wordladder::cli {
namespace {

using Clock = std::chrono::steady_clock;

bool progress_shown = false;

}  // namespace

void write_status(std::string_view text) {
  try {
    os::write_all(os::standard_error(), text);
  } catch (const FileError&) {
    // There is nowhere to report this.
  }
}

void hide_progress() {
  if (std::exchange(progress_shown, false)) write_status("\r\x1B[K");
}

void tell(std::string_view message) {
  hide_progress();
  write_status("wordladder: " + std::string(message) + "\n");
}

void note(std::string_view message) { tell("note: " + std::string(message)); }

Control control_of(const Arguments& arguments) {
  Control control;
  control.threads = static_cast<unsigned>(arguments.number("threads").value_or(0));
  static const bool has_terminal = os::takes_escape_codes(os::standard_error());
  if (!has_terminal) return control;
  static Clock::time_point next_update = Clock::now() + std::chrono::seconds(1);
  control.progress = [](const Progress& progress) {
    if (Clock::now() < next_update) return true;
    next_update = Clock::now() + std::chrono::milliseconds(100);
    const auto percent = static_cast<int>(progress.fraction * 100);
    write_status("\r" + std::string(progress.stage) + "… " +
                 (progress.fraction > 0 ? std::to_string(percent) + "%" : "") + "\x1B[K");
    progress_shown = true;
    return true;
  };
  return control;
}

}  // namespace wordladder::cli
