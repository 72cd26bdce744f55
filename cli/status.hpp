// Writes notes, errors and progress to standard error.
#pragma once

#include <string_view>

#include "base/strings.hpp"
#include "wordladder/control.hpp"

namespace wordladder::cli {

using detail::plural;

class Arguments;

void write_status(std::string_view text);

// Writes "wordladder: " and the message.
void tell(std::string_view message);
void note(std::string_view message);

// Honours `--threads`, and shows progress on a terminal once the program has run for a second.
Control control_of(const Arguments& arguments);

void hide_progress();

}  // namespace wordladder::cli
