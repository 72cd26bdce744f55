// Chooses the format of a result, by its name or by the ending of the file that it goes to.
#pragma once

#include <string_view>

#include "command.hpp"
#include "wordladder/render.hpp"

namespace wordladder::cli {

// An empty name is text.
Format format_named(std::string_view name);

// Returns the name of the format that `path` ends in, or nothing if its ending tells none. Throws
// `Error` for a kind of file that the command cannot write.
std::string_view format_implied_by(std::string_view path, const Command& command);

}  // namespace wordladder::cli
