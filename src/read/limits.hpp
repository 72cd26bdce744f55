// How large a list may be.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "text/encoding.hpp"
#include "wordladder/error.hpp"

namespace wordladder::detail {

inline constexpr std::uint64_t kMaxListBytes = std::uint64_t{1} << 31;
inline constexpr std::uint64_t kMaxEntries = 100'000'000;
inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxJsonDepth = 64;

inline Error too_large(const std::string& name) {
  return Error(name + " is past the limit of 2 GiB for a list, after decompression.");
}

inline Error too_many_entries(const std::string& name) {
  return Error(name + " is past the limit of 100 million entries for a list.");
}

inline Error line_too_long(const std::string& name, std::uint64_t line) {
  return Error(place(name, line) + ": the line is past the limit of 1 MiB.");
}

}  // namespace wordladder::detail
