// The data that `tools/language` generates at build time, and that is linked into the library.
#pragma once

#include <string_view>

namespace wordladder::detail {

inline constexpr std::string_view kBuiltInCode = "en";

// The file of that language. Its pages cost nothing until they are touched. In the JavaScript
// package it has only `kPartsForAnyList`.
std::string_view built_in_language();

// One of `kPartsForAnyList`.
std::string_view built_in_text(std::string_view part);

}  // namespace wordladder::detail
