// Joins a solution to its language's harness, with the user's own compiler.
#pragma once

#include "judge/signature.hpp"
#include "judge/workshop.hpp"

namespace wordladder::detail {

using CommandWords = std::vector<std::string>;

struct Toolchain {
  SourceLanguage language;
  std::string_view extensions;

  // Returns the command that runs the harness, but for its two files.
  CommandWords (*build)(const std::string& source, const FunctionSignature& signature,
                        Workshop& workshop);
};

// It is null for the extension of no such language.
const Toolchain* toolchain_for(std::string_view extension);

}  // namespace wordladder::detail
