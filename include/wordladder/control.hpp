// Threads, progress and cancellation for work that can take a while.
#pragma once

#include <functional>
#include <string_view>

namespace wordladder {

struct Progress {
  std::string_view stage;  ///< What is being done, for people: "measuring distances".
  double fraction = 0;     ///< How much of the stage is done, from 0 to 1; 0 where unknown.
};

struct Control {
  /// How many threads may work at once; 0 means one for each core. Results never depend on it.
  unsigned threads = 0;

  /// Called from time to time, always on the caller's thread. Return false to stop the work,
  /// which then throws `Cancelled`.
  std::function<bool(const Progress&)> progress;
};

}  // namespace wordladder
