#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

#include "base/system/host.hpp"
#include "base/work_meter.hpp"

namespace wordladder::detail {

unsigned thread_count(const Control& control) {
  if (!os::kHasThreads) return 1;
  constexpr unsigned kMostThreads = 256;
  // Asking for the number of cores is slow. A static with an initialiser would take a lock, which a
  // fork could inherit.
  static constinit std::atomic<unsigned> cores = 0;
  if (cores == 0) cores = std::thread::hardware_concurrency();
  return std::clamp(control.threads != 0 ? control.threads : cores.load(), 1U, kMostThreads);
}

void parallel_for(std::size_t tasks, const Control& control, std::string_view stage,
                  const std::function<void(std::size_t, const Worker&)>& work) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;

  const auto guarded = [&](auto action) {
    try {
      action();
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  const auto report = [&] {
    report_progress(control, stage, static_cast<double>(done) / static_cast<double>(tasks));
  };
  const auto run = [&](unsigned number) {
    const Control inner{1, [&](const Progress&) {
                          if (number == 0) report();
                          return !failed;
                        }};
    for (std::size_t task = next++; task < tasks && !failed; task = next++) {
      work(task, {number, inner});
      ++done;
      if (number == 0) report();
    }
  };

  std::vector<std::thread> helpers;
  std::vector<std::future<void>> endings;
  guarded([&] {
    try {
      for (unsigned n = 1; n < tasks && n < thread_count(control); ++n) {
        std::packaged_task<void()> task([&, n] { guarded([&] { run(n); }); });
        std::future<void> ending = task.get_future();
        os::move_to_another_core(helpers.emplace_back(std::move(task)));
        endings.push_back(std::move(ending));
      }
    } catch (const std::system_error&) {
      // The system allows no more threads. Those that started do all the work.
    }
    run(0);
    for (const std::future<void>& ending : endings) {
      while (ending.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) report();
    }
  });
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace wordladder::detail
