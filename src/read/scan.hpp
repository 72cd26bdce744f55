// Picks out the lines of a one-word-a-line list that could hold a word of a given length.
//
// The scan is only a filter. It passes over a line when it can prove that the line is a single
// entry of another length, and hands on every other, so its words are the general reader's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace wordladder::detail {

struct ScannedLine {
  const char* begin;
  std::uint32_t size;
  // True for a valid entry of the right length with no separator. Otherwise nothing is known.
  bool plain;

  [[nodiscard]] std::string_view text() const { return {begin, size}; }
};

enum class ScanKernel { portable, avx2 };

ScanKernel best_scan_kernel();

struct LineCounts {
  std::uint64_t breaks = 0;  // A CRLF is one.
  std::uint64_t filled = 0;  // The lines that are not empty.
};

// With `letters` 0, every line that is not empty is handed on.
LineCounts scan_lines(std::string_view text, std::size_t letters, ScanKernel kernel,
                      const std::function<void(std::span<const ScannedLine>)>& take);

}  // namespace wordladder::detail
