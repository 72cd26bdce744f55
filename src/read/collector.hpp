// Takes the entries that a format's reader finds, and decides which are words and how familiar.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "read/scan.hpp"
#include "wordladder/source.hpp"
#include "words/lexicon_builder.hpp"
#include "work_meter.hpp"

namespace wordladder::detail {

class Collector {
 public:
  Collector(LexiconBuilder& builder, const ReadOptions& options, bool excluding, ReadReport& report,
            WorkMeter& meter);

  // Ranks, and whether a list is mixed-case, depend on every entry. Such a list is read twice: the
  // first time as a survey, which keeps no word.
  [[nodiscard]] bool surveying() const { return surveying_; }
  void end_survey();

  void add(std::string_view entry, std::uint64_t line) {
    if (options_.ranked) return add_scored(entry, line, -static_cast<double>(entries_));
    add_rated(entry, line, kUnranked);
  }
  // A higher score is more familiar.
  void add_scored(std::string_view entry, std::uint64_t line, double score);
  void add_rated(std::string_view entry, std::uint64_t line, Rarity rarity);

  // For what is not an entry at all, such as a title.
  void skip(std::string_view reason, std::string_view example, std::uint64_t line);
  void note(const Message& message);

  // For the scan, which counts no lines: `add` may be given line 0, and asks `find_line` if it
  // needs the true one. Pass an empty function when the scan is over.
  void expect(std::size_t most_words, std::function<std::uint64_t()> find_line);

  // Adds the leading lines that are plain words of the letters A to Z, and returns how many.
  std::size_t add_ascii_run(std::span<const ScannedLine> lines);

  // Whether any entry was a word, wanted or not.
  [[nodiscard]] bool saw_word() const { return saw_word_; }

 private:
  void survey(std::string_view entry);
  bool add_simple(std::string_view entry, Rarity rarity);
  void add_general(std::string_view entry, std::uint64_t line, Rarity rarity);
  void learn(std::string_view entry);
  bool wanted(std::size_t letters, Rarity rarity);
  void keep(const Limb* key, std::size_t letters, Rarity rarity);

  LexiconBuilder& builder_;
  const ReadOptions& options_;
  ReadReport& report_;
  WorkMeter& meter_;
  bool excluding_;

  bool surveying_;
  Rarity ceiling_;

  bool has_lower_case_entry_ = false;
  bool saw_word_ = false;
  std::uint64_t entries_ = 0;
  std::function<std::uint64_t()> find_line_;
  std::vector<double> scores_;  // Highest first, once the survey has ended.
  // The letter code of each code point that is known to fold by itself.
  std::vector<Code> simple_codes_;
};

}  // namespace wordladder::detail
