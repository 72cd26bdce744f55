// Where words come from, and how they are read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/control.hpp"
#include "wordladder/language.hpp"
#include "wordladder/message.hpp"
#include "wordladder/text.hpp"

namespace wordladder {

namespace detail {
struct Access;
struct SourceData;
}  // namespace detail

/// How many of a list's unfamiliar words to take. Each vocabulary includes the ones before it. Only
/// a ready list has `children`: unmarked words that a child of seven or eight reads.
enum class Vocabulary { children = -1, everyday, standard, large };

/// Convert between a vocabulary and its name. The parser throws `Error` for an unknown name.
std::string_view to_string(Vocabulary vocabulary);
Vocabulary parse_vocabulary(std::string_view name);

/// What the user knows of one file. Where a field is empty, the rules in docs/word-lists.md decide.
struct FileOptions {
  /// "lines", "words", "definitions", "counts", "table", "markdown", "fields", "code", "json",
  /// "xml", "yaml", "hunspell" or "knuth".
  std::string format;
  std::string separator;  ///< One character, "tab", "space", "comma", "semicolon" or "bar".
  std::optional<std::size_t> skip;  ///< How many lines stand above the header or the words.
  std::optional<bool> header;       ///< Whether the first row names the columns.
  std::string column;               ///< The name or number (from 1) of the words' column, or "all".
  std::string encoding;             ///< An iconv name. Only a byte-order mark overrules it.
  std::string frequency;  ///< The name or number of a column in which larger is more familiar.
  bool ranked = false;    ///< The list runs from the commonest word to the rarest.
};

/// A word list that has been opened but not yet read. Copies are cheap and share the bytes.
class Source {
 public:
  /// A file in any supported format; "-" is standard input. A large file is kept open,
  /// and reading it throws `Error` if it has changed since. Dictionaries never refer back to it.
  static Source file(const std::string& path);

  /// A file's content, already in memory. For a Hunspell `.dic`, `affixes` is the content of its
  /// `.aff` file.
  static Source bytes(std::string_view name, std::string content, std::string affixes = {});

  /// One UTF-8 word in each string.
  static Source words(std::vector<std::string> words);

  /// The built-in English list.
  static Source english();

  /// The ready list of one of `languages()`. Throws `Error`, which says what to install, for
  /// another.
  static Source ready(std::string_view language);

  /// The same list with options of its own, which overrule `ReadOptions::file`.
  [[nodiscard]] Source with(FileOptions options) const;

  /// The files that this source was opened from, such as a `.dic` and its `.aff`.
  [[nodiscard]] const std::vector<std::string>& paths() const;

 private:
  friend struct detail::Access;
  explicit Source(detail::SourceData data);
  std::shared_ptr<const detail::SourceData> impl_;
};

struct ReadOptions {
  Folding folding;
  bool no_names = false;          ///< Drop capitalised entries from a mixed-case list.
  bool keep_punctuation = false;  ///< Keep entries with an apostrophe, hyphen, space and so on.

  /// Applies to every source, except in the fields that `Source::with` has set. `encoding`,
  /// `format`, `separator`, `skip` and a true `header` could lose words from the wrong file, so
  /// they apply to an excluded list only if none of the sources is a file.
  FileOptions file;

  /// Limits the lists that know familiarity. If it is empty, a ready list gives `standard`, and any
  /// other list gives every word.
  std::optional<Vocabulary> vocabulary;

  std::vector<Source> exclude;  ///< Lists of words to take out.

  /// If not 0, keep only the words of this many letters. That is all one classic query needs, and
  /// costs little more than finding the file's line ends.
  std::size_t letters = 0;

  Control control;

  /// The language of the lists. It gives their words marks, bases and meanings, and adds its rule
  /// for accents to `folding`. If it is empty, a ready list among the sources sets it.
  std::string language{};

  /// Leave out every word that has a `Mark`. Where no language is known, the marks are English.
  bool clean = false;

  /// Keep a ready list's offensive words, and the offensive senses of any word. Without it, such a
  /// word counts only where a caller names it: as an end, a via word, or in a ladder to check.
  bool allow_offensive = false;

  /// In English, leave out the words that only the other country spells so.
  std::optional<Country> spelling{};

  /// With `spelling`, keep those words for players to type. Puzzles and hints still avoid them.
  bool accept_other_spelling = false;
};

/// How one source was read. The counts are complete only where `ReadOptions::letters` is 0.
struct ReadReport {
  struct Skipped {
    std::string reason;
    std::uint64_t count = 0;
    std::string example;     ///< The first such entry, made printable.
    std::uint64_t line = 0;  ///< The example's line.
  };

  std::string name;
  std::string format;
  std::string encoding;
  bool gzipped = false;
  std::uint64_t accepted = 0;  ///< Entries taken as words, duplicates included.
  std::vector<Skipped> skipped;
  std::vector<Message> messages;  ///< Notes that the user should hear of.
  bool has_definitions = false;   ///< Whether `read_definitions` may find any here.
};

}  // namespace wordladder
