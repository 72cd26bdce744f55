// The reader of each format. Each passes the entries it finds to a collector, and returns the
// format's name.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "read/collector.hpp"
#include "read/input.hpp"
#include "read/layout.hpp"
#include "read/scan.hpp"

namespace wordladder::detail {

std::string read_plain(const Input& input, const Layout& layout, Collector& collector);

// Like `read_plain` for a collector that needs no survey, and much faster. The text need not have
// been checked. Returns nothing, perhaps part-way through, if a line is not clean UTF-8.
bool can_scan(const Layout& layout);
std::optional<std::string> scan_plain(const Input& input, const Layout& layout, ScanKernel kernel,
                                      Collector& collector);

std::string read_table(const Input& input, const Layout& layout, Collector& collector);

// Where JSON, or an array pasted from a program, starts; npos if the text is neither.
std::size_t find_json(std::string_view text);
std::string read_json(const Input& input, std::size_t start, Collector& collector);

// Reads `[hot, 'dot']`. Returns false, having added nothing, if the text is not such an array.
bool read_loose_array(const Input& input, std::size_t start, Collector& collector);

bool is_knuth(std::string_view text);
std::string read_knuth(const Input& input, Collector& collector);

bool is_hunspell(const Input& input, bool has_affixes);
std::string read_hunspell(const Input& input, std::string_view affixes, Collector& collector);

// What the SET line of an `.aff` file says, as iconv calls it.
std::string hunspell_encoding(std::string_view affixes);

std::string read_english(const ReadOptions& options, LexiconBuilder& builder, ReadReport& report);

}  // namespace wordladder::detail
