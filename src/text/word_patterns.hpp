// A set of words, given as the words themselves or as patterns with `*` at either end.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "text/ascii.hpp"

namespace wordladder::detail {

class WordPatterns {
 public:
  // Entries are separated by white space. `text` must outlive this.
  explicit WordPatterns(std::string_view text) {
    for_each_piece(text, " \n", [&](std::string_view entry) {
      if (entry.starts_with('*')) return others_.push_back(entry);
      (entry.ends_with('*') ? starts_ : words_).push_back(entry.substr(0, entry.find('*')));
    });
    std::sort(words_.begin(), words_.end());
    std::sort(starts_.begin(), starts_.end());
    // A prefix that extends another is dropped. A word can then match only the last prefix that
    // sorts at or before it.
    std::vector<std::string_view> shortest;
    for (const std::string_view start : starts_) {
      if (shortest.empty() || !start.starts_with(shortest.back())) shortest.push_back(start);
    }
    starts_ = std::move(shortest);
  }

  [[nodiscard]] bool matches(std::string_view word) const {
    const auto after = std::upper_bound(starts_.begin(), starts_.end(), word);
    return (after != starts_.begin() && word.starts_with(after[-1])) ||
           std::binary_search(words_.begin(), words_.end(), word) ||
           std::any_of(others_.begin(), others_.end(), [word](std::string_view pattern) {
             if (!pattern.ends_with('*')) return word.ends_with(pattern.substr(1));
             return has(word, pattern.substr(1, pattern.size() - 2));
           });
  }

 private:
  std::vector<std::string_view> words_;
  std::vector<std::string_view> starts_;
  std::vector<std::string_view> others_;
};

}  // namespace wordladder::detail
