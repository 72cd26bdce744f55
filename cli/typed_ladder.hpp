// The ladder that `check` and `hint` are given.
#pragma once

#include "arguments.hpp"

namespace wordladder::cli {

inline bool ladder_is_on_stdin(const Arguments& arguments) {
  return arguments.operands() == std::vector<std::string>{"-"};
}

// `split` takes a `Source` or a text, and gives one ladder or several.
auto typed(const Arguments& arguments, auto split) {
  const std::vector<std::string>& operands = arguments.operands();
  if (std::count(operands.begin(), operands.end(), "") > 0) throw Error("a word is empty.");
  const bool each_is_a_line =
      std::all_of(operands.begin(), operands.end(),
                  [](const std::string& operand) { return split_ladder(operand).size() > 1; });
  auto words = ladder_is_on_stdin(arguments)
                   ? split(arguments.open("-").with(arguments.file_options("-")))
                   : split(joined(operands, each_is_a_line ? "\n" : " "));
  if (words.empty())
    throw arguments.usage_error("a ladder is needed: its words, or - for standard input.");
  return words;
}

inline Ladder typed_ladder(const Arguments& arguments) {
  return typed(arguments, [](const auto& text) { return split_ladder(text); });
}

// `may_be_several` is set if the lines were taken for one ladder, and `--each` would part them.
inline std::vector<Ladder> typed_ladders(const Arguments& arguments, bool& may_be_several) {
  return typed(arguments, [&](const auto& text) {
    std::vector<Ladder> each = split_ladders(text, Several::always);
    if (arguments.has("each")) return each;
    std::vector<Ladder> usual = split_ladders(text);
    may_be_several = usual.size() < each.size();
    return usual;
  });
}

}  // namespace wordladder::cli
