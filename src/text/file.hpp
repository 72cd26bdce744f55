// Gets a file's bytes: mapped if it is a regular file, and else read to its end.
#pragma once

#include "text/decoder.hpp"

namespace wordladder::detail {

Bytes read_file(const std::string& path);
Bytes read_descriptor(int descriptor, const std::string& name);

}  // namespace wordladder::detail
