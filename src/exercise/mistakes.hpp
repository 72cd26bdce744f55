// Names the usual mistake behind a failure.
#pragma once

#include "wordladder/judge.hpp"

namespace wordladder::detail {

// How an attempt at one case went.
enum class Symptom {
  passed,
  slow,  // It ran out of time or of memory.
  crashed,
  unknown_name,  // It crashed for want of an import or a definition.
  wrong_type,    // A function returned something that is no answer.
  unreadable,    // A command printed such a thing.
  found_none,    // It says that there is no ladder, and there is one.
  found_one,     // The reverse.
  too_long,
  too_short,
  invalid,
  repeated,
  missing,
};

// Besides the kinds of case, these two may be given.
inline constexpr std::string_view kEveryCase = "every-case";
inline constexpr std::string_view kSecondCall = "second-call";

// It is empty if no one mistake is likely.
Message usual_mistake(std::string_view kind, Symptom symptom, RequireListed rule);

}  // namespace wordladder::detail
