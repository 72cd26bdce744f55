// The formats of a word list: how each is told, and its reader.
#pragma once

#include "read/collector.hpp"

namespace wordladder::detail {

// docs/word-lists.md describes each. A `plain` list is one of which nothing more is known, and each
// of its lines speaks for itself. The formats up to `fields` are made of rows.
// clang-format off
enum class ListFormat {
  plain, lines, words, definitions, counts, table, fields,
  markdown, code, json, xml, yaml, hunspell, knuth
};
// clang-format on

// From the options, then magic bytes, then the extension, then the syntax of `input.text`, which is
// the file's top.
ListFormat format_of(const Input& input, bool has_affixes = false);

// As a report names it.
std::string_view description_of(ListFormat format);

// Each reader passes the entries that it finds to a collector. This one is given the file's top as
// `input.text`, and moves that on. It returns the format that the rows proved to have.
ListFormat read_rows(ListFormat format, FileText& file, Input& input,
                     std::optional<ScanKernel> kernel, Collector& collector);

// These are given the whole text.
void read_markdown(Input& input, Collector& collector);
void read_knuth(const Input& input, Collector& collector);
void read_hunspell(const Input& input, const Content& affixes, WorkMeter& meter,
                   Collector& collector);

// What the SET line of a Hunspell `.aff` file says, if it has one.
std::string declared_encoding(const Content& affixes, const std::string& name, WorkMeter& meter);

}  // namespace wordladder::detail
