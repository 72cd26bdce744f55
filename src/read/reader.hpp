// Reads sources into a lexicon: decompresses, decodes, tells the format, and runs its reader.
#pragma once

#include <optional>
#include <vector>

#include "language/origin.hpp"
#include "read/scan.hpp"
#include "wordladder/meaning.hpp"
#include "wordladder/source.hpp"
#include "words/lexicon.hpp"

namespace wordladder::detail {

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

// A spelling list or a theme, as someone typed it.
struct TypedWords {
  std::vector<std::string> words;  // Each once, in the order of the text.
  std::vector<Meaning> clues;
  std::vector<Message> notes;
};

TypedWords read_typed_words(const Source& source, const Folding& folding, const Control& control);

}  // namespace wordladder::detail
