// The readers of one exercise and of one answer, for the code that finds them in a longer text.
#pragma once

#include "read/input.hpp"
#include "wordladder/problem.hpp"

namespace wordladder::detail {

enum Role : std::size_t { kFromWord, kToWord, kWordList, kNoRole };

// Something such as `beginWord = "hit"`.
struct NamedValue {
  Role role;
  std::string_view name;  // It lies in the text.
  bool is_written_out;    // It is a word in quotes or a list in brackets, and so is not code.
};

std::vector<NamedValue> named_values_in(const Input& input);

// `part` is the input's whole text, or a piece of it.
Problem problem_in(std::string_view part, const Input& input);

// The judge's rule, for a list or a parameter of this name.
RequireListed rule_for_list(std::string_view name);

Answer answer_in(const Input& input);

}  // namespace wordladder::detail
