// Words as sequences of letters. A letter is what a reader sees as one: a grapheme cluster.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder {

/// The most letters that a word may have.
inline constexpr std::size_t kMaxLetters = 255;

/// A few letters of some language, such as "ñ" or "ch,dd,ll". Case does not matter.
class LetterSet {
 public:
  constexpr LetterSet() = default;

  /// `letters` are separated by commas or spaces. Throws `Error` if they pass 120 bytes.
  explicit LetterSet(std::string_view letters);

  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

  /// The letters, normalised and separated by commas.
  [[nodiscard]] constexpr std::string_view text() const { return {text_.data(), size_}; }

 private:
  std::array<char, 120> text_{};  // Not a string, so that a `Folding` can be a constant.
  std::size_t size_ = 0;
};

/// Which differences in spelling count. Text is always brought to NFC.
struct Folding {
  bool keep_case = false;       ///< `Cold` and `cold` are different words.
  bool ignore_accents = false;  ///< `é` is `e`, and `œ` is `oe`.
  bool turkish_case = false;    ///< `I` is the capital of `ı`, and `İ` that of `i`.
  /// The letters that `ignore_accents` leaves alone, such as Spanish `ñ`.
  LetterSet keep_letters{};
  LetterSet digraphs{};  ///< Each counts as one letter, as Welsh `ll` does.
};

/// The word as the library prints it: trimmed, in NFC and folded. Throws `Error` if it is empty,
/// too long, not UTF-8, or holds a control character.
std::string normalize(std::string_view word, Folding folding = {});

/// The letters of `normalize(word, folding)`.
std::vector<std::string> split_letters(std::string_view word, Folding folding = {});

/// `text` with control characters and invalid bytes escaped, so that a terminal can show it.
std::string printable(std::string_view text);

/// `printable(text)` in double quotes and cut to a readable length, for messages.
std::string in_quotes(std::string_view text);

}  // namespace wordladder
