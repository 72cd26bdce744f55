#include "dictionary/glossary.hpp"

#include "dictionary/dictionary.hpp"
#include "language/built_in.hpp"

namespace wordladder {

std::vector<Meaning> read_definitions(const WordLists& lists) {
  return detail::definitions_in(lists.sources(), lists.options());
}

Glossary::Impl::Impl(std::vector<Meaning> definitions, const ReadOptions& how)
    : language(detail::Language::open(how.language.empty() ? detail::kBuiltInCode : how.language)),
      options{.folding = language->with_accent_rule(how.folding),
              .language = how.language,
              .clean = how.clean || how.vocabulary == Vocabulary::children,
              .allow_offensive = how.allow_offensive} {
  for (Meaning& meaning : definitions) {
    const std::string word = detail::spell(meaning.word, options.folding).text;
    if (!word.empty()) own[word].push_back(std::move(meaning));
  }
}

Glossary::Glossary(std::vector<Meaning> own, const ReadOptions& options) {
  ReadOptions stated = options;
  if (stated.language.empty()) stated.language = detail::kBuiltInCode;
  impl_ = std::make_shared<Impl>(std::move(own), stated);
}

Glossary::Glossary(const WordLists& lists)
    : impl_(std::make_shared<Impl>(read_definitions(lists), lists.options())) {}

Glossary::Glossary(const Dictionary& dictionary, std::vector<Meaning> own) {
  const detail::Origin& origin = detail::origin_of(dictionary);
  impl_ = std::make_shared<Impl>(std::move(own),
                                 ReadOptions{.folding = dictionary.folding(),
                                             .vocabulary = origin.ready,
                                             .language = dictionary.language(),
                                             .clean = origin.clean,
                                             .allow_offensive = origin.allow_offensive});
}

Glossary Glossary::with(std::vector<Meaning> more) const {
  if (more.empty()) return *this;
  std::unordered_set<std::string> defined;
  for (const Meaning& meaning : more)
    defined.insert(detail::spell(meaning.word, impl_->options.folding).text);
  for (const auto& [word, meanings] : impl_->own) {
    if (!defined.contains(word)) more.insert(more.end(), meanings.begin(), meanings.end());
  }
  Glossary wider = *this;
  wider.impl_ = std::make_shared<Impl>(std::move(more), impl_->options);
  return wider;
}

bool Glossary::knows_language() const {
  return impl_->has_language() && impl_->language->has_meanings();
}

bool Glossary::empty() const {
  return impl_->own.empty() && !knows_language() &&
         (!impl_->has_language() || !impl_->language->has_clues());
}

Message Glossary::advice() const {
  Message start;
  if (!impl_->has_language()) {
    start = start + "If the words are English, say so with " + Setting{"language", "en"} + ". ";
  } else if (!knows_language()) {
    start = start + "Only English has meanings built in. ";
  }
  return start + "A list with definitions can be given with " + Setting{"add"} + ".";
}

std::vector<Meaning> Glossary::define(std::string_view word) const {
  const std::string plain = impl_->plain(word);
  std::vector<Meaning> meanings = impl_->own_meanings(word);
  return meanings.empty() ? impl_->language_meanings(plain) : meanings;
}

std::vector<Meaning> Glossary::Impl::language_meanings(const std::string& word) const {
  std::vector<Meaning> meanings;
  const auto add = [&](const std::string& of, std::string part, char kind, std::string text) {
    meanings.push_back({of, std::move(part), std::move(text), detail::mark_of_sense(kind)});
  };
  for_each_row(word, [&](const std::string& part, char kind, const std::string& text) {
    if (kind != detail::kSensesOfBase) return add(word, part, kind, text);
    for_each_row(text, [&](const std::string& own_part, char own_kind, std::string sense) {
      if (own_part == part && own_kind != detail::kSensesOfBase)
        add(text, part, own_kind, std::move(sense));
    });
  });
  const auto offensive =
      std::stable_partition(meanings.begin(), meanings.end(),
                            [](const Meaning& meaning) { return meaning.mark != Mark::offensive; });
  // If a marked word has only offensive senses, the user who looked it up has asked for them.
  const bool is_only_offensive =
      offensive == meanings.begin() && !meanings.empty() && language->mark_of(word) != Mark::none;
  if (!options.allow_offensive && !is_only_offensive) meanings.erase(offensive, meanings.end());
  return meanings;
}

}  // namespace wordladder
