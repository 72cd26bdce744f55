#include "glossary.hpp"

#include "language/built_in.hpp"
#include "read/reader.hpp"

namespace wordladder {

std::vector<Meaning> read_definitions(const WordLists& lists) {
  return detail::definitions_in(lists.sources(), lists.options());
}

Glossary::Glossary(std::vector<Meaning> own, const ReadOptions& options) {
  auto impl = std::make_shared<Impl>();
  impl->language =
      detail::Language::open(options.language.empty() ? detail::kBuiltInCode : options.language);
  impl->folding = impl->language->with_habit(options.folding);
  impl->clean = options.clean || options.vocabulary == Vocabulary::children;
  for (Meaning& meaning : own) {
    const std::string word = detail::spell(meaning.word, impl->folding).text;
    if (!word.empty()) impl->own[word].push_back(std::move(meaning));
  }
  impl_ = std::move(impl);
}

Glossary Glossary::with(std::vector<Meaning> more) const {
  if (more.empty()) return *this;
  std::unordered_set<std::string> defined;
  for (const Meaning& meaning : more)
    defined.insert(detail::spell(meaning.word, impl_->folding).text);
  for (const auto& [word, meanings] : impl_->own) {
    if (!defined.contains(word)) more.insert(more.end(), meanings.begin(), meanings.end());
  }
  return Glossary(
      std::move(more),
      {.folding = impl_->folding, .language = impl_->language->code(), .clean = impl_->clean});
}

bool Glossary::knows_language() const { return impl_->language->has_meanings(); }

bool Glossary::empty() const {
  return impl_->own.empty() && !knows_language() &&
         impl_->language->text(detail::kCluesPart).empty();
}

std::vector<Meaning> Glossary::define(std::string_view word) const {
  const std::string plain = Impl::plain(word);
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
  std::stable_partition(meanings.begin(), meanings.end(),
                        [](const Meaning& meaning) { return meaning.mark != Mark::offensive; });
  return meanings;
}

}  // namespace wordladder
