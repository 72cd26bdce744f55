// Reads sources into a lexicon: decompresses, decodes, tells the format, and runs its reader.
#pragma once

#include <optional>
#include <vector>

#include "read/scan.hpp"
#include "wordladder/source.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

struct Reading {
  Lexicon lexicon;
  std::vector<ReadReport> reports;
};

// Without a `kernel`, only the general readers run.
Reading read_sources(const std::vector<Source>& sources, const ReadOptions& options,
                     std::optional<ScanKernel> kernel = best_scan_kernel(),
                     WordOrder order = WordOrder::sorted);

}  // namespace wordladder::detail
