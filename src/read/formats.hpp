// The reader of each format. Each passes the entries it finds to a collector, and returns the
// format's name for the report.
#pragma once

#include "read/columns.hpp"
#include "read/dialect.hpp"

namespace wordladder::detail {

std::string read_rows(const Input& input, const Dialect& dialect, Collector& collector);

// The same for one entry a line, perhaps with a definition, much faster, and on text that has not
// been checked. It takes the census as it goes, so it may find that the list is of another kind, or
// not clean UTF-8. Then it returns no name.
std::string scan_rows(const Input& input, const Dialect& dialect, ScanKernel kernel,
                      Collector& collector);

std::string read_knuth(const Input& input, Collector& collector);

bool is_code(const Input& input);
std::string read_code(const Input& input, Collector& collector);

bool is_hunspell(const Input& input);
std::string read_hunspell(const Input& input, const Input& affixes, Collector& collector);

}  // namespace wordladder::detail
