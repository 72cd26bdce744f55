// Tells whether a function in Python or JavaScript wants its words as a set or as a list.
#pragma once

#include "judge/signature.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {

// `parameter` is as the signature has it, with any annotation. `body` is at the function's start.
bool asks_for_set(std::string_view name, std::string_view parameter, Lexer body,
                  std::string_view source, SourceLanguage language);

}  // namespace wordladder::detail
