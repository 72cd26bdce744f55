// A hash of text that is the same on every platform, for choices that must be repeatable.
#pragma once

#include <string_view>

#include "wordladder/random.hpp"

namespace wordladder::detail {

inline std::uint64_t hash_of(std::string_view text, std::uint64_t seed = 0) {
  for (const char c : text) seed = Random(seed ^ static_cast<unsigned char>(c))();
  return seed;
}

}  // namespace wordladder::detail
