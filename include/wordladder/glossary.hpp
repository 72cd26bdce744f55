// What words mean.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/meaning.hpp"
#include "wordladder/word_lists.hpp"

namespace wordladder {

/// Returns the definitions in a user's lists, in the order in which they stand there. A dictionary
/// keeps no definitions, so this reads the lists again.
std::vector<Meaning> read_definitions(const WordLists& lists);

/// Looks up meanings and clues. A user's own definitions overrule the language's, and only English
/// has meanings built in. Copies are cheap, and may be used from any number of threads.
///
///     wordladder::Glossary().define("geese").front().text;
class Glossary {
 public:
  /// Uses only `language`, `folding`, `allow_offensive` and `clean` from `options`. The vocabulary
  /// `children` implies `clean`. The language is English unless another is given.
  explicit Glossary(std::vector<Meaning> own = {}, const ReadOptions& options = {});

  /// These two take the language from their argument. If it states none, the glossary has only the
  /// user's definitions.
  explicit Glossary(const WordLists& lists);
  explicit Glossary(const Dictionary& dictionary, std::vector<Meaning> own = {});

  /// Returns the word's senses, commonest first. An inflected form gets those of its base too. If
  /// the user defines the word or its base, only the user's definitions are returned. An offensive
  /// sense is left out, unless `allow_offensive` is set or the word is marked and has no other
  /// sense. `clean` leaves out every marked sense, and all of the language's senses of a marked
  /// word.
  [[nodiscard]] std::vector<Meaning> define(std::string_view word) const;

  /// Returns a clue of at most ten words that holds no form of `word`, or "" if there is none. The
  /// user's definition is tried first, then the language's written clue, then her definition of
  /// the word's base.
  [[nodiscard]] std::string clue(std::string_view word) const;

  /// Returns a copy with `more` definitions, which replace the user's earlier ones of the same
  /// words.
  [[nodiscard]] Glossary with(std::vector<Meaning> more) const;

  /// Whether neither the user nor the language gave any meaning or clue.
  [[nodiscard]] bool empty() const;

  /// Whether the language has meanings of its own.
  [[nodiscard]] bool knows_language() const;

  /// Tells the user how to supply the meanings or clues that this glossary lacks.
  [[nodiscard]] Message advice() const;

  struct Impl;

 private:
  friend struct detail::Access;
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
