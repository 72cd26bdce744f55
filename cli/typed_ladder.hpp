// The ladder that `check` and `hint` are given.
#pragma once

#include "arguments.hpp"

namespace wordladder::cli {

inline bool ladder_is_on_stdin(const Arguments& arguments) {
  return arguments.operands() == std::vector<std::string>{"-"};
}

inline Ladder typed_ladder(const Arguments& arguments) {
  for (const std::string& operand : arguments.operands()) {
    if (operand.empty()) throw Error("a word is empty.");
  }
  Ladder words = ladder_is_on_stdin(arguments)
                     ? split_ladder(Source::file("-").with(arguments.file_options("-")))
                     : split_ladder(joined(arguments.operands(), " "));
  if (words.empty())
    throw arguments.usage_error("a ladder is needed: its words, or - for standard input.");
  return words;
}

}  // namespace wordladder::cli
