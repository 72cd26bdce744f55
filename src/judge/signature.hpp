// Finds the function to judge in a solution's source, and reads what its signature asks for.
#pragma once

#include "wordladder/judge.hpp"

namespace wordladder::detail {

enum class SourceLanguage { python, cpp, java, javascript };

struct FunctionSignature {
  Task task = Task::length;
  std::string name;
  std::vector<std::string> owners;  // The namespaces and classes around it, outermost first.
  bool is_method = false;
  std::string list_name;   // That of the third parameter.
  bool takes_set = false;  // Only Python and JavaScript need this. A compiler knows the type.
};

// `task` chooses between two functions. Throws `Error`, which calls the source `name`, if there is
// none to take three values, or if a choice is needed.
FunctionSignature find_signature(std::string_view source, SourceLanguage language,
                                 std::optional<Task> task, const std::string& name);

// Fills in the task and the rule, where the options leave them open.
JudgeOptions settled_by(const FunctionSignature& signature, JudgeOptions options);

// The task of a function with this name, in any style of case.
std::optional<Task> task_of_function(std::string_view name);

// The source as the lexer of literals must have it, to see all of the code. No offset changes.
std::string for_the_lexer(std::string_view source, SourceLanguage language);

}  // namespace wordladder::detail
