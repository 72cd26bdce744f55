// What words mean.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/meaning.hpp"
#include "wordladder/word_lists.hpp"

namespace wordladder {

/// The definitions that a user's lists hold, in their order. Reading a dictionary keeps none, so
/// this reads the lists again.
std::vector<Meaning> read_definitions(const WordLists& lists);

/// A user's definitions, over those of a language. Only English has its own. Copies are cheap, and
/// may be used from any number of threads.
///
///     wordladder::Glossary().define("geese").front().text;
class Glossary {
 public:
  /// Of `options`, only the language, the folding, `allow_offensive` and `clean` count, which the
  /// vocabulary `children` implies. English is the default.
  explicit Glossary(std::vector<Meaning> own = {}, const ReadOptions& options = {});

  /// For words whose language is not stated, these two have the user's definitions alone.
  explicit Glossary(const WordLists& lists);
  explicit Glossary(const Dictionary& dictionary, std::vector<Meaning> own = {});

  /// Commonest first; for an inflected form, those of its base too. Where the user defines the word
  /// or its base, that takes the place of the language's meanings. Empty if there is none. An
  /// offensive sense is left out, unless it is allowed or a marked word has no other. With
  /// `clean`, any marked sense is, and so is all that the language says of a marked word.
  [[nodiscard]] std::vector<Meaning> define(std::string_view word) const;

  /// A clue of at most ten words that holds no form of `word`; empty if there is none. It is made
  /// from the user's definition, if there is one. Else it is the language's own clue, or is made
  /// from a common and clean sense.
  [[nodiscard]] std::string clue(std::string_view word) const;

  /// The same with `more` definitions, which take the place of any others of their words.
  [[nodiscard]] Glossary with(std::vector<Meaning> more) const;

  /// Whether there are no meanings or clues at all, of the user's or the language's.
  [[nodiscard]] bool empty() const;

  /// Whether the language has meanings of its own.
  [[nodiscard]] bool knows_language() const;

  /// A sentence or two on how to get the meanings or clues that it lacks.
  [[nodiscard]] Message advice() const;

  struct Impl;

 private:
  friend struct detail::Access;
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
