// Linking a library costs every query over a tenth of a millisecond, so one that few jobs need is
// loaded only for those. Each macro gives a function's address, or null if it is not installed.
#pragma once

#if defined(__EMSCRIPTEN__) || defined(_WIN32)
// These systems have no such libraries, so the build has its own.
#define WORDLADDER_FROM_FILE(file, function) (&(function))
#else
#include <dlfcn.h>
#define WORDLADDER_FROM_FILE(file, function) \
  reinterpret_cast<decltype(&(function))>(::wordladder::os::symbol_in(file, #function))

namespace wordladder::os {

inline void* symbol_in(const char* file, const char* name) {
  void* handle = ::dlopen(file, RTLD_NOW);
  return handle != nullptr ? ::dlsym(handle, name) : nullptr;
}

}  // namespace wordladder::os
#endif

#if defined(__APPLE__)
#define WORDLADDER_FROM(library, version, function) \
  WORDLADDER_FROM_FILE("lib" library "." version ".dylib", function)
#else
#define WORDLADDER_FROM(library, version, function) \
  WORDLADDER_FROM_FILE("lib" library ".so." version, function)
#endif
