// What words mean.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/word_lists.hpp"

namespace wordladder {

struct Meaning {
  std::string word;            ///< The word that is defined: "goose", where "geese" was asked for.
  std::string part_of_speech;  ///< Such as "noun" or "adjective". A user's list may not say.
  std::string text;
  bool offensive = false;  ///< In this sense the word is a slur or an obscenity.
  std::string list;        ///< The name of the user's list that gave it; empty if none did.
};

/// The definitions that a user's lists hold, in their order. Reading a dictionary keeps none, so
/// this reads the lists again.
std::vector<Meaning> read_definitions(const WordLists& lists);

/// A user's definitions, over those of a language. Only English has its own. Copies are cheap, and
/// may be used from any number of threads.
///
///     wordladder::Glossary().define("geese").front().text;
class Glossary {
 public:
  /// Of `options`, only the language, the folding and `clean` count. English is the default.
  explicit Glossary(std::vector<Meaning> own = {}, const ReadOptions& options = {});
  explicit Glossary(const WordLists& lists) : Glossary(read_definitions(lists), lists.options()) {}

  /// Commonest first; for an inflected form, those of its base too. Where the user defines the word
  /// or its base, that takes the place of the language's meanings. Empty if there is none. With
  /// `clean`, an offensive sense is left out, and so is all that the language says of a marked
  /// word.
  [[nodiscard]] std::vector<Meaning> define(std::string_view word) const;

  /// Whether the language has meanings of its own.
  [[nodiscard]] bool knows_language() const;

 private:
  struct Impl;
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
