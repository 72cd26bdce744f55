// An immutable set of words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wordladder/source.hpp"

namespace wordladder {

/// All that a dictionary knows of a word.
struct WordDetails {
  std::string word;  ///< Normalised.
  /// The smallest vocabulary that holds the word. It may be `children`.
  std::optional<Vocabulary> vocabulary;
  std::optional<double> familiarity;
  Mark mark = Mark::none;
  std::string base;                   ///< Empty if the language is not known.
  std::optional<double> frequency{};  ///< See `Dictionary::frequency_of`.
};

/// Where a dictionary's words came from. Pass it to `from_rarities`, so that a copy of the
/// dictionary sets the same puzzles.
struct Provenance {
  std::string language;             ///< Empty if it is not known.
  std::optional<Vocabulary> ready;  ///< The vocabulary of the ready list, if one was read.
  bool clean = false;
  bool has_exclusions = false;
  /// The words that `ReadOptions::exclude` took out, with their rarities.
  std::vector<std::pair<std::string, std::uint32_t>> excluded;
  bool allow_offensive = false;
  /// The ready list's offensive words that were left out, with their rarities.
  std::vector<std::pair<std::string, std::uint32_t>> withheld{};
  /// The words that have a `Dictionary::frequency_of`, each with it.
  std::vector<std::pair<std::string, double>> frequencies{};
  std::optional<Country> spelling{};
};

/// Copies are cheap, and any number of threads may use one dictionary at once. The index for a
/// word length is built when a query first needs it.
///
///     const auto dictionary = wordladder::Dictionary::load("words.txt");
class Dictionary {
 public:
  /// Reads one file of any supported format. Throws `Error` if it cannot, or if it has no words.
  static Dictionary load(const std::string& path, const ReadOptions& options = {});

  /// Reads several lists as one.
  static Dictionary read(const std::vector<Source>& sources, const ReadOptions& options = {});

  static Dictionary from_words(std::vector<std::string> words, const ReadOptions& options = {});

  static Dictionary english(Vocabulary vocabulary = Vocabulary::standard);

  /// The ready list of one of `languages()`.
  static Dictionary ready(std::string_view language, Vocabulary vocabulary = Vocabulary::standard);

  /// Copies all or part of a dictionary, given its words and the `rarity_of` each. If `rarities` is
  /// empty, the result knows nothing of familiarity. Throws `Error` for a word that `normalize`
  /// refuses.
  static Dictionary from_rarities(const std::vector<std::string>& words,
                                  const std::vector<std::uint32_t>& rarities, Folding folding = {},
                                  const Provenance& provenance = {});

  /// The number of distinct words.
  [[nodiscard]] std::size_t size() const;

  [[nodiscard]] bool contains(std::string_view word) const;

  /// A number from 1 up that grows with how unfamiliar `word` is. Empty if the word is unlisted, or
  /// if the dictionary knows nothing of familiarity.
  [[nodiscard]] std::optional<std::uint32_t> rarity_of(std::string_view word) const;

  /// The rarity turned into a number from 0 to 1, where higher is more familiar.
  [[nodiscard]] std::optional<double> familiarity_of(std::string_view word) const;

  /// Whether any source said how familiar its words are.
  [[nodiscard]] bool knows_familiarity() const;

  /// The number that a list gave for a listed word in the column `FileOptions::frequency`. Of
  /// several, it is the one that makes the word most familiar.
  [[nodiscard]] std::optional<double> frequency_of(std::string_view word) const;

  /// Whether any word has such a number.
  [[nodiscard]] bool knows_frequencies() const;

  /// The code of the words' language; empty if it is not known.
  [[nodiscard]] std::string language() const;

  [[nodiscard]] Provenance provenance() const;

  /// The mark of any word, listed or not. If the language is not known, it is `Mark::none`, except
  /// that `ReadOptions::clean` brings in the English marks.
  [[nodiscard]] Mark mark_of(std::string_view word) const;

  /// The base form of a word: "die" for "dies" and "swim" for "swum". A word that is mostly met in
  /// its own right, such as "left", is its own base. So is a word of which nothing is known.
  [[nodiscard]] std::string base_of(std::string_view word) const;

  /// The word as it is usually written, with any accents and capital: "Haus" for "haus".
  [[nodiscard]] std::string written(std::string_view word) const;

  /// Returns nothing if the word is unlisted.
  [[nodiscard]] std::optional<WordDetails> details_of(std::string_view word) const;

  /// Visits the words of `letters` letters (0: all), shortest first, then in code-point order.
  void for_each_word(const std::function<void(const std::string&)>& visit,
                     std::size_t letters = 0) const;

  [[nodiscard]] Folding folding() const;

  /// Sixteen hexadecimal digits that depend on the set of words alone, on every platform.
  [[nodiscard]] std::string fingerprint() const;

  /// One report for each source, then one for each excluded list.
  [[nodiscard]] const std::vector<ReadReport>& reports() const;

  struct Impl;

 private:
  friend struct detail::Access;
  explicit Dictionary(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
