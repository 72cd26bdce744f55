// The data that `tools/make_english.cpp` generates at build time.
#pragma once

#include <cstddef>
#include <string_view>

namespace wordladder::detail {

// The built-in words of `letters` letters, in order. Each is a byte for its SCOWL level, a byte
// for how many letters it shares with the word before it, and its other letters.
std::string_view english_words(std::size_t letters);

// What no puzzle or hint shows unless asked to, in the form that `WordPatterns` reads.
std::string_view sensitive_words();

}  // namespace wordladder::detail
