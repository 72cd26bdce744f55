#include "wordladder/wordladder.hpp"

std::string_view wordladder::version() { return WORDLADDER_VERSION; }
