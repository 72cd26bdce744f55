// Shares numbered tasks among threads, with progress and cancellation.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "wordladder/control.hpp"

namespace wordladder::detail {

struct Worker {
  unsigned number;         // It is below `thread_count`, so it can index per-thread scratch space.
  const Control& control;  // A long task polls it, and is stopped if another task has failed.
};

unsigned thread_count(const Control& control);

// The caller's thread works too. Rethrows the first exception once every thread has stopped.
void parallel_for(std::size_t tasks, const Control& control, std::string_view stage,
                  const std::function<void(std::size_t, const Worker&)>& work);

}  // namespace wordladder::detail
