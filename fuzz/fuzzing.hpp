// What the fuzz targets share. Any input may be refused with an `Error`; nothing else may go wrong.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "read/reader.hpp"
#include "wordladder/wordladder.hpp"

using FuzzTarget = void(std::string_view bytes);
FuzzTarget fuzz_code, fuzz_exercise, fuzz_hunspell, fuzz_json, fuzz_lines, fuzz_markup, fuzz_pairs,
    fuzz_stored, fuzz_table;

namespace wordladder {

inline void require(bool holds) {
  if (!holds) std::abort();
}

// Returns the error's message, which must be fit for a terminal.
template <class Action>
std::string refusal_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    std::string message = error.what();
    std::erase(message, '\n');
    require(!message.empty() && printable(message) == message);
    return message;
  }
  return {};
}

// The options follow from the size, so that seeds are ordinary files.
inline ReadOptions options_for(std::string_view bytes) {
  const std::uint64_t bits = Random(bytes.size())();
  ReadOptions options;
  options.folding = {(bits & 3) == 0, (bits >> 2 & 3) == 0};
  options.keep_punctuation = (bits >> 4 & 1) == 0;
  options.no_names = (bits >> 5 & 7) == 0;
  options.file.ranked = (bits >> 8 & 7) == 0;
  options.file.column = (bits >> 11 & 7) == 0 ? "all" : "";
  options.folding.turkish_case = (bits >> 14 & 7) == 0;
  if ((bits >> 17 & 7) == 0) options.folding.digraphs = LetterSet("ll,dž");
  constexpr std::array kFormats{"lines", "words",    "definitions", "counts",
                                "table", "markdown", "fields",      "code"};
  if ((bits >> 20 & 7) == 0) options.file.format = kFormats.at(bits >> 23 & 7);
  if ((bits >> 26 & 15) == 0) options.file.separator = ":";
  if ((bits >> 30 & 15) == 0) options.file.skip = bits >> 34 & 3;
  if ((bits >> 36 & 7) == 0) options.file.header = (bits >> 39 & 1) == 0;
  return options;
}

// Reads the list whole by the general readers, and one length by the scan. They must agree.
inline void read_both_ways(const Source& source, ReadOptions options) {
  constexpr std::size_t kLetters = 4;
  const auto outcome = [&](std::optional<detail::ScanKernel> kernel) {
    std::string words;
    const std::string refusal = refusal_of([&] {
      const detail::Lexicon lexicon = detail::read_sources({source}, options, kernel).lexicon;
      for (detail::WordId id = 0; id < lexicon.size(); ++id) {
        const std::string word = lexicon.text(id);
        require(printable(word) == word);
        if (lexicon.table(kLetters).holds(id)) words += word + "\n";
      }
    });
    return refusal + words;
  };
  const std::string general = outcome(std::nullopt);
  refusal_of([&] {
    for (const Meaning& meaning : detail::definitions_in({source}, options))
      require(printable(meaning.word) == meaning.word && !meaning.text.empty());
  });
  options.letters = kLetters;
  require(outcome(detail::best_scan_kernel()) == general);
}

}  // namespace wordladder
