// The words that a worksheet prints, in the list's language. data/en/phrases.txt names them all.
#pragma once

#include <map>

#include "language/built_in.hpp"
#include "language/language.hpp"

namespace wordladder::detail {

class Phrases {
 public:
  // English stands in for a phrase that `language` lacks, and for no language at all.
  explicit Phrases(std::string_view language = {}) {
    if (!language.empty()) add(Language::open(language)->text(kPhrasesPart));
    add(built_in_text(kPhrasesPart));
  }

  // Returns the phrase for `key`, with the fillings in place of its first two `{}`.
  [[nodiscard]] std::string operator()(std::string_view key, std::string_view first = {},
                                       std::string_view second = {}) const {
    const auto found = texts_.find(key);
    std::string text = found == texts_.end() ? "" : found->second;
    std::size_t gap = 0;
    for (const std::string_view filling : {first, second}) {
      if ((gap = text.find("{}", gap)) == kNowhere) break;
      text.replace(gap, 2, filling);
      gap += filling.size();
    }
    return text;
  }

 private:
  void add(std::string_view lines) {
    for_each_piece(lines, "\n", [&](std::string_view line) {
      const std::size_t gap = std::min(line.find(' '), line.size());
      texts_.emplace(line.substr(0, gap), trim(line.substr(gap)));
    });
  }

  std::map<std::string, std::string, std::less<>> texts_;
};

}  // namespace wordladder::detail
