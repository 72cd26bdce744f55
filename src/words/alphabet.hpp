// Numbers the letters of a word list. An ASCII letter's code is its byte, so ASCII needs no table.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "words/packing.hpp"

namespace wordladder::detail {

class Alphabet {
 public:
  static constexpr Code kFirstWide = 0x80;

  // `kNoLetter` if the letter is unknown.
  [[nodiscard]] Code find(std::string_view letter) const;
  Code intern(std::string_view letter);

  void append_to(std::string& text, Code code) const {
    if (code < kFirstWide) {
      text += static_cast<char>(code);
    } else {
      text += letters_[code - kFirstWide];
    }
  }

  [[nodiscard]] std::int32_t first_code_point(Code code) const;

  // Renumbers the letters in code-point order. Returns the new code for each old one, or nothing
  // if none moved.
  std::vector<Code> sort();

  // Whether some letter has several code points. Code order can then differ from text order.
  [[nodiscard]] bool has_clusters() const { return has_clusters_; }

 private:
  std::vector<std::string> letters_;
  std::unordered_map<std::string, Code> codes_;
  bool has_clusters_ = false;
};

}  // namespace wordladder::detail
