// The built-in list, whose data `tools/make_english.cpp` generates at build time.
#pragma once

#include <cstddef>
#include <string_view>

#include "wordladder/source.hpp"

namespace wordladder::detail {

class LexiconBuilder;

// Returns the name of its format, for the report.
std::string read_english(const ReadOptions& options, LexiconBuilder& builder, ReadReport& report);

// Built-in words, among them all those of `letters` letters (0: of any length). Each is a byte for
// how many letters to drop from the end of the word before, the letters to add, and a byte that is
// `kLevelMark` plus its SCOWL level.
inline constexpr unsigned kLevelMark = 0x80;
std::string_view english_words(std::size_t letters);

// What no puzzle or hint shows unless asked to, in the form that `WordPatterns` reads.
std::string_view sensitive_words();

}  // namespace wordladder::detail
