// What the three translations share.
#pragma once

#include <algorithm>
#include <cstddef>

#include "markup/markup.hpp"

// Linking a library costs every query over a tenth of a millisecond, so each is loaded only for a
// file that needs it. The result is null if it is not installed.
#if defined(__EMSCRIPTEN__)
#define WORDLADDER_FROM(library, version, function) (&(function))
#else
#include <dlfcn.h>
#define WORDLADDER_FROM(library, version, function) \
  reinterpret_cast<decltype(&(function))>(          \
      ::wordladder::detail::symbol_in(library, version, #function))
#endif

namespace wordladder::detail {

#if !defined(__EMSCRIPTEN__)
inline void* symbol_in(const std::string& library, const char* version, const char* name) {
#if defined(__APPLE__)
  void* handle = ::dlopen(("lib" + library + "." + version + ".dylib").c_str(), RTLD_NOW);
#else
  void* handle = ::dlopen(("lib" + library + ".so." + version).c_str(), RTLD_NOW);
#endif
  return handle != nullptr ? ::dlsym(handle, name) : nullptr;
}
#endif

inline constexpr std::size_t kMostNested = 64;

// `line` counts from 1.
inline std::string fault_at(std::size_t line, const std::string& sentence) {
  return std::string(line - 1, '\n') + '\0' + sentence;
}

inline std::string not_installed(const std::string& format, const std::string& package) {
  return fault_at(1,
                  format + " is read by a library that is not installed. Install " + package + ".");
}

// Gives the line breaks that take a result on to a later line.
class LineKeeper {
 public:
  std::string breaks_to(std::size_t line) {
    const std::size_t count = line - std::min(line, line_);
    line_ += count;
    return std::string(count, '\n');  // NOLINT(*-braced-init-list)
  }

 private:
  std::size_t line_ = 1;
};

inline std::string as_json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '\n' || c == '\r' || c == '\0' ? ' ' : c;
  }
  return quoted + '"';
}

}  // namespace wordladder::detail
