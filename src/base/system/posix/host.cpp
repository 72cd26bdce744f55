#include "base/system/host.hpp"

#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>

#include <cstdlib>
#include <memory>
#include <string_view>

namespace wordladder::os {

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): none is ever set.
  return value != nullptr ? value : "";
}

std::string own_folder() {
  Dl_info info{};
  ::dladdr(reinterpret_cast<void*>(&own_folder), &info);
  // For a program, `dladdr` gives only the name that it was called by, which may not be a path.
  const std::string_view name = info.dli_fname != nullptr ? info.dli_fname : "";
  const bool is_shared = name.find(".so") != std::string_view::npos;
  const std::unique_ptr<char, void (*)(void*)> path(
      ::realpath(is_shared ? info.dli_fname : "/proc/self/exe", nullptr), std::free);
  const std::string_view real = path ? path.get() : "";
  return std::string(real.substr(0, real.rfind('/')));
}

std::vector<std::string> shared_data_folders() {
  return {WORDLADDER_INSTALLED_DATA, "/usr/share/wordladder"};
}

// Linux often queues a new thread behind its busy maker for some milliseconds, which is as long as
// many jobs last. Barring it from that core for a moment moves it to an idle one.
void move_to_another_core([[maybe_unused]] std::thread& thread) {
#if defined(__linux__)
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(::sched_getcpu(), &others);
  for (const cpu_set_t& cores : {others, allowed})
    ::pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
#endif
}

}  // namespace wordladder::os
