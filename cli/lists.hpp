// The word lists that the options name.
#pragma once

#include <string_view>

#include "arguments.hpp"

namespace wordladder::cli {

// Opens the files. `stdin_taken` says that the command reads standard input itself.
WordLists open_lists(const Arguments& arguments, bool stdin_taken = false);

// Passes on what the reader had to say of `dictionary`, and returns it.
Dictionary with_notes(Dictionary dictionary, const Arguments& arguments);

void note_if_unlisted(const Dictionary& dictionary, std::string_view word);

}  // namespace wordladder::cli
