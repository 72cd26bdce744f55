// Carries UTF-8 paths to and from `std::filesystem`, where a plain string may mean a code page.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace wordladder::os {

inline std::filesystem::path path_of(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

inline std::string text_of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace wordladder::os
