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
  /// Of `options`, only the language, the folding and `clean` count, which the vocabulary
  /// `children` implies. English is the default.
  explicit Glossary(std::vector<Meaning> own = {}, const ReadOptions& options = {});
  explicit Glossary(const WordLists& lists) : Glossary(read_definitions(lists), lists.options()) {}

  /// Commonest first; for an inflected form, those of its base too. Where the user defines the word
  /// or its base, that takes the place of the language's meanings. Empty if there is none. With
  /// `clean`, a marked sense is left out, and so is all that the language says of a marked
  /// word.
  [[nodiscard]] std::vector<Meaning> define(std::string_view word) const;

  /// Whether the language has meanings of its own.
  [[nodiscard]] bool knows_language() const;

 private:
  struct Impl;
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
