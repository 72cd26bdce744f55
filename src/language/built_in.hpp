// The data that `tools/language` generates at build time, and that is linked into the library.
#pragma once

#include <string_view>

namespace wordladder::detail {

inline constexpr std::string_view kBuiltInCode = "en";

// The file of that language. Its pages cost nothing until they are touched.
std::string_view built_in_language();

// What puzzles and hints avoid in a list whose language is not known, as `WordPatterns` reads it.
std::string_view unknown_language_patterns();

}  // namespace wordladder::detail
