// The data that `tools/language` generates at build time, and that is linked into the library.
#pragma once

#include <string_view>

namespace wordladder::detail {

inline constexpr std::string_view kBuiltInCode = "en";

// The built-in language's file. Its pages cost nothing until they are touched. In the JavaScript
// package it has only `kPartsForAnyList`.
std::string_view built_in_language();

// Returns a part of that file. `part` must be one of `kPartsForAnyList`.
std::string_view built_in_text(std::string_view part);

}  // namespace wordladder::detail
