// Finds the lists in a program of any language, or in a pasted exercise. A list is a run of quoted
// strings in brackets, or a string that the program splits. The program is not run.
#pragma once

#include "read/literals.hpp"

namespace wordladder::detail {

// Only lists of the best standing that a program has are read without being named.
enum class Standing { bare_names, bare_keys, passing, assigned };

// All that a program gives one name.
struct ProgramList {
  std::string name;
  Standing standing = Standing::bare_names;
  std::vector<Literal> parts;
  std::vector<std::string> includes;  // The names of lists that are spread into it, or added.
  std::size_t bytes = 0;
};

std::vector<ProgramList> lists_in_program(const Input& input);

// Whether a bracket opens a quoted string, or a list is assigned to a name.
bool has_list_literal(std::string_view text);

}  // namespace wordladder::detail
