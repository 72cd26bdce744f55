// The text of `--help`.
#pragma once

#include <string>

#include "command.hpp"

namespace wordladder::cli {

std::string program_help();
std::string command_help(const Command& command);

// `-d, --dict FILE`.
std::string synopsis(const Option& option);

}  // namespace wordladder::cli
