// What a `Glossary` holds.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "language/phrases.hpp"
#include "text/spelling.hpp"
#include "wordladder/glossary.hpp"

struct wordladder::Glossary::Impl {
  Impl(std::vector<Meaning> definitions, const ReadOptions& how);

  [[nodiscard]] bool has_language() const { return !options.language.empty(); }

  [[nodiscard]] std::vector<Meaning> own_of(std::string_view word) const {
    const auto found = own.find(detail::spell(word, options.folding).text);
    return found == own.end() ? std::vector<Meaning>() : found->second;
  }

  [[nodiscard]] bool is_marked(const std::string& word) const {
    const auto read = [&] {
      std::unordered_set<std::string> words;
      language->for_each_word("marks", 0, [&](auto& text, unsigned) { words.insert(text); });
      return words;
    };
    return marked.get(read).contains(word);
  }

  // The word as the language's tables have it. English has lost its accents there, though a user's
  // list keeps them.
  [[nodiscard]] std::string plain(std::string_view word) const {
    const std::string typed = language->typed(word);
    return detail::spell_word(typed, {.ignore_accents = !language->has_written_forms()}).text;
  }

  // The user's definitions of the word or, if there are none, of its base.
  [[nodiscard]] std::vector<Meaning> own_meanings(std::string_view word) const {
    std::vector<Meaning> meanings = own_of(word);
    return meanings.empty() && !own.empty() ? own_of(language->base_of(word)) : meanings;
  }

  [[nodiscard]] std::vector<Meaning> language_meanings(const std::string& word) const;

  // Visits the part of speech, the kind and the text of each row.
  template <class Visit>
  void for_each_row(const std::string& word, Visit visit) const {
    if (!has_language() || (options.clean && is_marked(word))) return;
    for (const std::string_view row : language->meanings().values_of(word)) {
      const std::size_t tab = row.find('\t');
      if (tab == detail::kNowhere || tab + 1 == row.size()) continue;
      const char kind = row[tab + 1];
      if (!options.clean || kind == detail::kSensesOfBase ||
          kind == detail::kind_of_sense(Mark::none))
        visit(std::string(row.substr(0, tab)), kind, std::string(row.substr(tab + 2)));
    }
  }

  // If the user stated no language, this is English. It then gives no meanings, but still finds a
  // word's base, which the user may have defined.
  std::shared_ptr<const detail::Language> language;
  ReadOptions options;
  std::unordered_map<std::string, std::vector<Meaning>> own;
  detail::Lazy<std::unordered_set<std::string>> marked;
  detail::Lazy<detail::Phrases> phrases;
};
