// Reads sources into a lexicon: decompresses, decodes, tells the format, and runs its reader.
#pragma once

#include <vector>

#include "list/scan.hpp"
#include "wordladder/source.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

struct Reading {
  Lexicon lexicon;
  std::vector<ReadReport> reports;
};

Reading read_sources(const std::vector<Source>& sources, const ReadOptions& options,
                     ScanKernel kernel = best_scan_kernel());

}  // namespace wordladder::detail
