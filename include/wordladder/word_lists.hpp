// Reads the lists that a user named, as far as each task needs them.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "wordladder/dictionary.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

/// Sources and how to read them. Each dictionary is read when it is first asked for, and then kept.
/// Copies are cheap, share those dictionaries, and may be used from any number of threads.
class WordLists {
 public:
  explicit WordLists(std::vector<Source> sources, ReadOptions options = {});

  /// The options, with the language and its folding filled in if a ready list implies them.
  [[nodiscard]] const ReadOptions& options() const;

  [[nodiscard]] const std::vector<Source>& sources() const;

  /// The same lists with another vocabulary.
  [[nodiscard]] WordLists with(Vocabulary vocabulary) const;

  /// The vocabularies that would add words to a list that knows familiarity, smallest first.
  [[nodiscard]] std::vector<Vocabulary> larger_vocabularies() const;

  /// The words of `letters` letters (0: all), unless the options already fix a length.
  [[nodiscard]] Dictionary read(std::size_t letters = 0) const;

  /// Reads enough words for any ladder that joins `words`. If they have one length and the moves
  /// keep it, only that length is read, which is quicker.
  [[nodiscard]] Dictionary around(const std::vector<std::string>& words, Moves moves = {}) const;

  /// Reads every length, since a slip of typing can change a word's length. If Hunspell affixes
  /// make that millions of words, it falls back on `around`.
  [[nodiscard]] Dictionary for_advice(const std::vector<std::string>& words, Moves moves) const;

  /// The lists by which a player's words are judged. Unless a vocabulary was chosen, a ready list
  /// gives its large one, so that a player is seldom refused. Either country's spelling counts.
  [[nodiscard]] WordLists for_players() const;

  /// Reads every word of `for_players()`. Puzzles are set, opened and played with this dictionary.
  [[nodiscard]] Dictionary for_puzzles() const;

 private:
  struct Impl;
  explicit WordLists(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
