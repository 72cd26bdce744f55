#include "words/alphabet.hpp"

#include <algorithm>
#include <numeric>

#include "text/utf8.hpp"

namespace wordladder::detail {

Code Alphabet::find(std::string_view letter) const {
  if (letter.size() == 1) return static_cast<unsigned char>(letter[0]);
  const auto found = codes_.find(std::string(letter));
  return found == codes_.end() ? kNoLetter : found->second;
}

Code Alphabet::intern(std::string_view letter) {
  if (const Code known = find(letter); known != kNoLetter) return known;
  const Code code = kFirstWide + static_cast<Code>(letters_.size());
  codes_.emplace(letters_.emplace_back(letter), code);
  take_code_point(letter);
  has_clusters_ |= !letter.empty();
  return code;
}

std::int32_t Alphabet::first_code_point(Code code) const {
  if (code < kFirstWide) return static_cast<std::int32_t>(code);
  std::string_view letter = letters_[code - kFirstWide];
  return take_code_point(letter);
}

std::vector<Code> Alphabet::sort() {
  if (std::is_sorted(letters_.begin(), letters_.end())) return {};
  std::sort(letters_.begin(), letters_.end());
  std::vector<Code> renumbered(kFirstWide + letters_.size());
  std::iota(renumbered.begin(), renumbered.begin() + kFirstWide, 0);
  for (Code code = kFirstWide; code < renumbered.size(); ++code) {
    Code& entry = codes_[letters_[code - kFirstWide]];
    renumbered[entry] = code;
    entry = code;
  }
  return renumbered;
}

}  // namespace wordladder::detail
