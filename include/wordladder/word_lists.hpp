// Which words a job gets from the lists that a user named.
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

  /// With the language and its folding filled in, where a ready list implies one.
  [[nodiscard]] const ReadOptions& options() const;

  [[nodiscard]] const std::vector<Source>& sources() const;

  /// The same lists with another vocabulary.
  [[nodiscard]] WordLists with(Vocabulary vocabulary) const;

  /// The vocabularies that would add words to a list that knows familiarity, smallest first.
  [[nodiscard]] std::vector<Vocabulary> larger_vocabularies() const;

  /// The words of `letters` letters (0: all), unless the options already fix a length.
  [[nodiscard]] Dictionary read(std::size_t letters = 0) const;

  /// Enough for any ladder among `words`: one word length where that will do, which is quicker.
  [[nodiscard]] Dictionary around(const std::vector<std::string>& words, Moves moves = {}) const;

  /// Every length, unless affixes make that millions of words; then only what `around` gives.
  [[nodiscard]] Dictionary for_advice(const std::vector<std::string>& words, Moves moves) const;

  /// The same lists as a player's words are judged by. Unless a vocabulary was chosen, a ready list
  /// gives its large one, so that a player is seldom refused.
  [[nodiscard]] WordLists for_players() const;

  /// All of those words. Puzzles are set, opened and played with them.
  [[nodiscard]] Dictionary for_puzzles() const;

 private:
  struct Impl;
  explicit WordLists(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
