// The first lines of a list, and what each looks like.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/input.hpp"

namespace wordladder::detail {

struct SampleLine {
  std::string_view text;  // Trimmed, without a comment or trailing separators.
  std::string_view rest;  // The file from the start of this line.
  std::uint64_t number = 0;
  bool ends_paragraph = false;
};

using Sample = std::span<const SampleLine>;

// Leaves out comments and blank lines.
std::vector<SampleLine> sample_of(const Input& input);

template <class Test>
std::size_t count_lines(Sample lines, Test test) {
  std::size_t count = 0;
  for (const SampleLine& line : lines) count += test(line.text) ? 1 : 0;
  return count;
}

template <class Test>
bool most_lines(Sample lines, Test test) {
  return count_lines(lines, test) * 2 > lines.size();
}

bool has_several_parts(std::string_view line);

// `COLD having a low temperature`.
bool has_upper_case_headword(std::string_view line);

// That, or `cold: …`, `cold - …`, `cold (adj)`.
bool is_definition(std::string_view line);

std::string_view headword_of(std::string_view line);

// `the 23135851162` or `1 the`.
bool is_word_with_numbers(std::string_view line);

// Whether the line reads like a sentence or a name rather than a row of words.
bool is_prose(std::string_view line);

}  // namespace wordladder::detail
