// The process that stands between `run_program` and the program, on Linux.
//
// It adopts every orphan among the program's descendants, so even one that has left its process
// group is found and ended. A process of its own can do that, and can outlive a killed caller,
// without changing how the caller handles signals or children.
#pragma once

#include <sys/types.h>

#include <array>

#include "base/system/process.hpp"

namespace wordladder::os {

// The three processes share this.
struct Ending {
  Finished::How how = Finished::How::signalled;
  int code = 0;
  int start_error = 0;  // The `errno` of a program that could not be started.
};

// The descriptors that become the program's standard input, output and error.
using Streams = std::array<int, 3>;

// A new child of `caller` calls this. SIGTERM tells it to end the program at once.
[[noreturn]] void supervise(const Program& program, const RunLimits& limits, const Streams& streams,
                            pid_t caller, Ending& ending) noexcept;

}  // namespace wordladder::os
