// Takes the entries that a format's reader finds, and decides which are words and how familiar.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pulse.hpp"
#include "wordladder/source.hpp"
#include "words/lexicon_builder.hpp"

namespace wordladder::detail {

class Collector {
 public:
  Collector(LexiconBuilder& builder, const ReadOptions& options, bool excluding, ReadReport& report,
            Pulse& pulse);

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
  void note(const std::string& text);

  // Whether entries of other lengths can be passed over unseen.
  [[nodiscard]] bool wants_one_length() const { return options_.letters != 0 && !needs_survey_; }
  void expect(std::size_t most_words) { builder_.reserve(options_.letters, most_words); }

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
  Pulse& pulse_;
  bool excluding_;
  bool needs_survey_;
  bool surveying_;
  Rarity ceiling_;

  bool has_lower_case_entry_ = false;
  bool saw_word_ = false;
  std::uint64_t entries_ = 0;
  std::vector<double> scores_;  // Highest first, once the survey has ended.
  // The letter code of each code point that is known to fold by itself.
  std::vector<Code> simple_codes_;
};

}  // namespace wordladder::detail
