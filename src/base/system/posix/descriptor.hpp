// What the files of this folder share.
#pragma once

#include <unistd.h>

#include <array>
#include <csignal>

#include "base/system/file.hpp"

namespace wordladder::os {

inline constexpr std::array kStoppingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

inline int descriptor_of(const File& file) { return static_cast<int>(file.handle); }

inline File owning(int descriptor, const std::string& name) {
  return {descriptor, name, {nullptr, [descriptor](const void*) { ::close(descriptor); }}};
}

}  // namespace wordladder::os
