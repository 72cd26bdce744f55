// Takes the entries that a format's reader finds, and decides which are words and how familiar.
#pragma once

#include "base/work_meter.hpp"
#include "read/input.hpp"
#include "read/scan.hpp"
#include "wordladder/meaning.hpp"
#include "words/frequencies.hpp"
#include "words/lexicon_builder.hpp"

namespace wordladder::detail {

// Some of the reasons that a report gives for leaving a line out.
inline constexpr std::string_view kNotUnderstood = "not understood";
inline constexpr std::string_view kPunctuation = "has punctuation";
inline constexpr std::string_view kPhrase = "has a space";
inline constexpr std::string_view kHeading = "a heading";

class Collector {
 public:
  // An entry's place is a part of the text of `input`, which may be filled in later.
  using Place = std::string_view;

  Collector(LexiconBuilder& builder, const ReadOptions& options, const Input& input, bool excluding,
            ReadReport& report, WorkMeter& meter);

  // Runs `read`, which adds the entries and names their format. Ranks, and whether a list is
  // mixed-case, depend on every entry. Such a list is read twice: first as a survey.
  void collect(const std::function<std::string()>& read);

  // What a column of frequencies says of a row.
  struct Frequency {
    std::optional<double> figure;  // An empty cell is rarer than any number.
    bool is_rank = false;          // Then a smaller figure is more familiar.
  };

  void add(std::string_view entry, Place place) {
    add_rated(entry, place,
              input_.given.ranked ? rarity_of(-static_cast<double>(entries_)) : kUnranked);
  }
  void add(std::string_view entry, Place place, Frequency frequency);
  void add_rated(std::string_view entry, Place place, Rarity rarity);

  // Notes that the list has a definition, and returns whether `define` need be given it.
  bool meets_definition() {
    report_.has_definitions = true;
    return definitions != nullptr && !surveying_;
  }
  void define(std::string_view entry, std::string_view text, std::string_view part_of_speech = {});

  // Makes room for the words in `bytes` of text, and returns the length to scan for, or 0.
  std::size_t expect_scan(std::size_t bytes);
  // Adds the leading lines that are plain words of the letters A to Z, and returns how many.
  std::size_t add_ascii_run(std::span<const ScannedLine> lines);
  // One entry in each string, by the same quick way where it can.
  void add_strings(std::span<const std::string> words);

  // Counts lines that the scan has shown to be words of other lengths.
  void pass_over(std::uint64_t lines) { entries_ += lines; }

  // Counts in the report something that is surely no word, such as a comment.
  void skip(std::string_view reason, std::string_view example, Place place);
  // The same for something that might have had a word in it. The user gets a note.
  void drop(std::string_view reason, std::string_view example, Place place);
  void not_understood(std::string_view line) {
    ++entries_;
    drop(kNotUnderstood, trim(line), line);
  }
  void note(const Message& message);
  // Tells that `row` gave only `word`, with no sign to say so. That gets a note where it is not the
  // list's habit.
  void cut_short(std::string_view row, std::string_view word);

  // The only length that matters, or 0. Ranks depend on the words of every length.
  [[nodiscard]] std::size_t letters() const { return input_.given.ranked ? 0 : options_.letters; }
  [[nodiscard]] const Folding& folding() const { return options_.folding; }

  [[nodiscard]] bool excluding() const { return excluding_; }
  void count_work() { meter_.add(); }

  // Whether any entry was a word, wanted or not.
  [[nodiscard]] bool saw_word() const { return saw_word_; }

  // The entries that were met, whatever became of them.
  [[nodiscard]] std::uint64_t entries() const { return entries_; }

  // The reasons in the report that the user must hear of.
  [[nodiscard]] const std::vector<std::string>& doubts() const { return doubts_; }

  bool strips_marks = false;      // Whether `*cord` and `calms%` are words with marks.
  bool has_asked_column = false;  // Whether the file has the column that the options name.
  std::vector<Meaning>* definitions = nullptr;   // Where they go, if they are wanted.
  std::vector<std::string>* in_order = nullptr;  // Likewise, the words.
  Frequencies* frequencies = nullptr;            // Likewise.

 private:
  [[nodiscard]] std::uint64_t line_of(Place place) const;
  Rarity rarity_of(double score);  // A higher score is more familiar.
  template <class Entry, class TextOf>
  std::size_t add_leading_ascii(std::span<const Entry> entries, TextOf text_of);
  bool add_simple(std::string_view entry, Rarity rarity);
  void add_general(std::string_view entry, Place place, Rarity rarity);
  void learn(std::string_view entry);
  bool wanted(std::size_t letters, Rarity rarity);
  void keep(std::string_view entry, const Limb* key, std::size_t letters, Rarity rarity);

  LexiconBuilder& builder_;
  const ReadOptions& options_;
  ReadReport& report_;
  WorkMeter& meter_;
  const Input& input_;
  bool excluding_;
  bool surveying_;
  Rarity ceiling_;

  std::optional<double> figure_;  // That of the entry in hand.
  bool has_lower_case_entry_ = false;
  bool takes_ascii_runs_ = false;
  bool saw_word_ = false;
  bool met_mark_ = false;
  std::uint64_t entries_ = 0;
  std::uint64_t lines_cut_ = 0;
  Message first_cut_;
  std::vector<std::string> doubts_;
  std::vector<double> scores_;  // Highest first, once the survey has ended.
  // The letter code of each code point that is known to fold by itself.
  std::vector<Code> simple_codes_;
};

}  // namespace wordladder::detail
