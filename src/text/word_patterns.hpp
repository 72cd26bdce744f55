// A set of words, given as the words themselves or as patterns with `*` at either end.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "text/ascii.hpp"

namespace wordladder::detail {

class WordPatterns {
 public:
  // Entries are separated by white space, and `#` starts a comment line. `text` must outlive this.
  explicit WordPatterns(std::string_view text) {
    for_each_piece(text, "\n", [&](std::string_view line) {
      if (line.starts_with('#')) return;
      for_each_piece(line, " ", [&](std::string_view entry) {
        (has(entry, '*') ? patterns_ : words_).push_back(entry);
      });
    });
    std::sort(words_.begin(), words_.end());
  }

  [[nodiscard]] bool matches(std::string_view word) const {
    return std::binary_search(words_.begin(), words_.end(), word) ||
           std::any_of(patterns_.begin(), patterns_.end(), [word](std::string_view pattern) {
             if (!pattern.starts_with('*'))
               return word.starts_with(pattern.substr(0, pattern.size() - 1));
             if (!pattern.ends_with('*')) return word.ends_with(pattern.substr(1));
             return has(word, pattern.substr(1, pattern.size() - 2));
           });
  }

 private:
  std::vector<std::string_view> words_;
  std::vector<std::string_view> patterns_;
};

}  // namespace wordladder::detail
