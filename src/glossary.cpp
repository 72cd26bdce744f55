#include "wordladder/glossary.hpp"

#include <unordered_map>
#include <unordered_set>

#include "language/built_in.hpp"
#include "language/language.hpp"
#include "read/reader.hpp"
#include "text/spelling.hpp"

namespace wordladder {

std::vector<Meaning> read_definitions(const WordLists& lists) {
  return detail::definitions_in(lists.sources(), lists.options());
}

struct Glossary::Impl {
  [[nodiscard]] std::vector<Meaning> own_of(std::string_view word) const {
    const auto found = own.find(detail::spell(word, folding).text);
    return found == own.end() ? std::vector<Meaning>() : found->second;
  }

  // Visits the part of speech, the kind and the text of each row.
  template <class Visit>
  void for_each_row(const std::string& word, Visit visit) const {
    if (marked.contains(word)) return;
    for (const std::string_view row : language->meanings().values_of(word)) {
      const std::size_t tab = row.find('\t');
      if (tab == detail::kNowhere || tab + 1 == row.size()) continue;
      const char kind = row[tab + 1];
      if (!clean || kind == detail::kSensesOfBase || kind == detail::kind_of_sense(Mark::none))
        visit(std::string(row.substr(0, tab)), kind, std::string(row.substr(tab + 2)));
    }
  }

  std::shared_ptr<const detail::Language> language;
  Folding folding;
  bool clean = false;
  std::unordered_set<std::string> marked;  // Only if `clean`.
  std::unordered_map<std::string, std::vector<Meaning>> own;
};

Glossary::Glossary(std::vector<Meaning> own, const ReadOptions& options) {
  auto impl = std::make_shared<Impl>();
  impl->language =
      detail::Language::open(options.language.empty() ? detail::kBuiltInCode : options.language);
  impl->folding = impl->language->with_habit(options.folding);
  impl->clean = options.clean || options.vocabulary == Vocabulary::children;
  if (impl->clean) {
    impl->language->for_each_word(
        "marks", 0, [&](const std::string& word, unsigned) { impl->marked.insert(word); });
  }
  for (Meaning& meaning : own) {
    const std::string word = detail::spell(meaning.word, impl->folding).text;
    if (!word.empty()) impl->own[word].push_back(std::move(meaning));
  }
  impl_ = std::move(impl);
}

bool Glossary::knows_language() const { return impl_->language->has_meanings(); }

std::vector<Meaning> Glossary::define(std::string_view word) const {
  // The language's words have lost their accents, though a user's English list keeps them.
  const std::string plain = detail::spell_word(word, {.ignore_accents = true}).text;
  std::vector<Meaning> meanings = impl_->own_of(word);
  if (meanings.empty() && !impl_->own.empty())
    meanings = impl_->own_of(impl_->language->base_of(word));
  if (!meanings.empty()) return meanings;

  const auto add = [&](const std::string& of, std::string part, char kind, std::string text) {
    meanings.push_back({of, std::move(part), std::move(text), detail::mark_of_sense(kind)});
  };
  impl_->for_each_row(plain, [&](const std::string& part, char kind, const std::string& text) {
    if (kind != detail::kSensesOfBase) return add(plain, part, kind, text);
    impl_->for_each_row(text, [&](const std::string& own_part, char own_kind, std::string sense) {
      if (own_part == part && own_kind != detail::kSensesOfBase)
        add(text, part, own_kind, std::move(sense));
    });
  });
  std::stable_partition(meanings.begin(), meanings.end(),
                        [](const Meaning& meaning) { return meaning.mark != Mark::offensive; });
  return meanings;
}

}  // namespace wordladder
