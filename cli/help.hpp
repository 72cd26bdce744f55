// Makes the text of `--help`.
#pragma once

#include <string>

#include "command.hpp"

namespace wordladder::cli {

std::string program_help();
std::string command_help(const Command& command);

// Returns a line such as `-d, --dict FILE`.
std::string synopsis(const api::Option& option);

// Returns what the option does, and its default if it has one.
std::string description(const api::Option& option);

}  // namespace wordladder::cli
