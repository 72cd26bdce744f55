// Reads sources into a lexicon: decompresses, decodes, tells the format, and runs its reader.
#pragma once

#include <optional>
#include <vector>

#include "read/scan.hpp"
#include "wordladder/meaning.hpp"
#include "wordladder/source.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

class Language;

// What a dictionary knows beyond its own words.
struct Origin {
  std::shared_ptr<const Language> language;  // Null if it is not known.
  std::optional<Vocabulary> ready;           // If the language's list was read, how far.
  bool clean = false;
  bool has_exclusions = false;
};

struct Reading {
  Lexicon lexicon;
  std::vector<ReadReport> reports;
  Origin origin{};
};

// Each is null if there is none.
std::shared_ptr<const Language> ready_list_of(const std::vector<Source>& sources);
std::shared_ptr<const Language> language_of(const std::vector<Source>& sources,
                                            const ReadOptions& options);

// Without a `kernel`, only the general readers run.
Reading read_sources(const std::vector<Source>& sources, const ReadOptions& options,
                     std::optional<ScanKernel> kernel = best_scan_kernel(),
                     WordOrder order = WordOrder::sorted);

std::vector<Meaning> definitions_in(const std::vector<Source>& sources, ReadOptions options);

}  // namespace wordladder::detail
