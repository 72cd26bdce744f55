// Shows a word as people write it, with the accents and capitals that word games drop.
#include "language/language.hpp"
#include "text/spelling.hpp"

namespace wordladder {
namespace detail {

std::span<const std::string> Language::spellings_of(std::string_view word) const {
  const Spelling wanted = spell(word, accent_rule_);
  if (wanted.size() == 0 || wanted.size() >= spellings_.size()) return {};
  const std::vector<std::string>& all = spellings_[wanted.size()].get([&] {
    std::vector<std::string> decoded;
    std::string added;
    for (const char byte : joined(runs(kWrittenPart, wanted.size()), "")) {
      const auto shared = static_cast<unsigned char>(byte);
      if (shared > kMostShared) {
        added += byte;
        continue;
      }
      decoded.push_back((decoded.empty() ? "" : decoded.back().substr(0, shared)) + added);
      added.clear();
    }
    return decoded;
  });
  const auto first = std::partition_point(all.begin(), all.end(),
                                          [&](auto& each) { return typed(each) < wanted.text; });
  return {first,
          std::find_if(first, all.end(), [&](auto& each) { return typed(each) != wanted.text; })};
}

std::string Language::written(std::string_view word) const {
  const std::span<const std::string> spellings = spellings_of(word);
  return spellings.empty() || typed(word) != word ? std::string(word) : spellings.front();
}

Writing writing_of(std::shared_ptr<const Language> language) {
  if (!language->has_written_forms()) return {};
  return
      [language = std::move(language)](std::string_view word) { return language->written(word); };
}

}  // namespace detail

Writing writing_of(std::string_view language) {
  return language.empty() ? Writing() : detail::writing_of(detail::Language::open(language));
}

}  // namespace wordladder
