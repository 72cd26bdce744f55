// Notes, errors and progress, all on standard error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "wordladder/control.hpp"

namespace wordladder::cli {

class Arguments;

// Writes "wordladder: " and the message.
void tell(std::string_view message);
void note(std::string_view message);

// Honours `--threads`, and shows progress on a terminal once the program has run for a second.
Control control_of(const Arguments& arguments);

void hide_progress();

// "1 step", "2 steps".
std::string plural(std::int64_t number, std::string_view noun);

}  // namespace wordladder::cli
