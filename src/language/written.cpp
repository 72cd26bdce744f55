// Shows a word as people write it, with the accents and capitals that word games drop.
#include "language/language.hpp"
#include "text/spelling.hpp"

namespace wordladder {
namespace detail {
namespace {

std::vector<std::string> decoded(std::string_view bytes) {
  std::vector<std::string> all;
  std::string spelling;
  bool has_grown = false;
  for (const char byte : bytes) {
    const std::size_t dropped = static_cast<unsigned char>(byte);
    if (dropped > kMostDropped) {
      spelling += byte;
    } else {
      if (has_grown) all.push_back(spelling);
      spelling.resize(spelling.size() - std::min(dropped, spelling.size()));
    }
    has_grown = dropped > kMostDropped;
  }
  return all;
}

}  // namespace

std::span<const std::string> Language::spellings_of(std::string_view word) const {
  const Spelling wanted = spell(word, accent_rule_);
  if (wanted.size() == 0 || wanted.size() >= spellings_.size()) return {};
  const bool are_mixed = parts_.find(std::string(kWrittenPart) + "/0") != nullptr;
  const std::vector<std::string>& all = spellings_[are_mixed ? 0 : wanted.size()].get(
      [&] { return decoded(joined(runs(kWrittenPart, wanted.size()), "")); });
  const auto first = std::partition_point(all.begin(), all.end(),
                                          [&](auto& each) { return typed(each) < wanted.text; });
  const auto end =
      std::find_if(first, all.end(), [&](auto& each) { return typed(each) != wanted.text; });
  return {all.data() + (first - all.begin()), static_cast<std::size_t>(end - first)};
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
