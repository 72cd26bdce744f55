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
  std::string word;                      ///< Normalised.
  std::optional<Vocabulary> vocabulary;  ///< The smallest that holds it, which may be `children`.
  std::optional<double> familiarity;
  Mark mark = Mark::none;
  std::string base;  ///< Empty if the language is not known.
};

/// Where a dictionary's words came from. A copy needs it to set the same puzzles.
struct Provenance {
  std::string language;             ///< Empty if it is not known.
  std::optional<Vocabulary> ready;  ///< How far the language's ready list was read, if it was.
  bool clean = false;
  bool has_exclusions = false;
  std::vector<std::pair<std::string, std::uint32_t>> excluded;  ///< Words with their rarities.
  bool allow_offensive = false;
  std::vector<std::pair<std::string, std::uint32_t>> withheld{};  ///< Offensive words, likewise.
};

/// Copies are cheap, and any number of threads may use one dictionary at once. The index for a
/// word length is built when a query first needs it.
///
///     const auto dictionary = wordladder::Dictionary::load("words.txt");
class Dictionary {
 public:
  /// Reads one file of any supported format. Throws `Error` if it cannot, or if it has no words.
  static Dictionary load(const std::string& path, const ReadOptions& options = {});

  /// The union of several lists.
  static Dictionary read(const std::vector<Source>& sources, const ReadOptions& options = {});

  static Dictionary from_words(std::vector<std::string> words, const ReadOptions& options = {});

  static Dictionary english(Vocabulary vocabulary = Vocabulary::standard);

  /// The ready list of one of `languages()`.
  static Dictionary ready(std::string_view language, Vocabulary vocabulary = Vocabulary::standard);

  /// Words with their `rarity_of`, to copy all or part of a dictionary. If `rarities` is empty, the
  /// result knows nothing of familiarity. Throws `Error` for a word that `normalize` refuses.
  static Dictionary from_rarities(const std::vector<std::string>& words,
                                  const std::vector<std::uint32_t>& rarities, Folding folding = {});
  static Dictionary from_rarities(const std::vector<std::string>& words,
                                  const std::vector<std::uint32_t>& rarities, Folding folding,
                                  const Provenance& provenance);

  /// The number of distinct words.
  [[nodiscard]] std::size_t size() const;

  [[nodiscard]] bool contains(std::string_view word) const;

  /// A number from 1 up that grows with how unfamiliar `word` is. Empty if the word is unlisted, or
  /// if the dictionary knows nothing of familiarity.
  [[nodiscard]] std::optional<std::uint32_t> rarity_of(std::string_view word) const;

  /// The same from 0 to 1, where more is more familiar.
  [[nodiscard]] std::optional<double> familiarity_of(std::string_view word) const;

  /// Whether any source said how familiar its words are.
  [[nodiscard]] bool knows_familiarity() const;

  /// The code of the words' language; empty if it is not known.
  [[nodiscard]] std::string language() const;

  [[nodiscard]] Provenance provenance() const;

  /// Of any word, listed or not. `Mark::none` if the language is not known.
  [[nodiscard]] Mark mark_of(std::string_view word) const;

  /// "die" for "dies" and "swim" for "swum". A word that is mostly met in its own right, such as
  /// "left", is its own base, and so is any word of which nothing is known.
  [[nodiscard]] std::string base_of(std::string_view word) const;

  /// Empty if the word is unlisted.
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
