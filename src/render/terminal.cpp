// Text for people.
#include <array>

#include "render/formats.hpp"

namespace wordladder {

std::vector<bool> changed_letters(std::string_view before, std::string_view word) {
  const Folding as_written{.keep_case = true};
  const detail::Spelling old_letters = detail::spell(before, as_written);
  const detail::Spelling letters = detail::spell(word, as_written);
  const auto same = [&](std::size_t old_position, std::size_t position) {
    const auto is_sigma = [](std::string_view letter) { return letter == "σ" || letter == "ς"; };
    return old_letters[old_position] == letters[position] ||
           (is_sigma(old_letters[old_position]) && is_sigma(letters[position]));
  };
  std::vector<bool> changed(letters.size());
  if (letters.size() == old_letters.size()) {
    for (std::size_t p = 0; p < letters.size(); ++p) changed[p] = !same(p, p);
  } else if (letters.size() == old_letters.size() + 1 && !before.empty()) {
    std::size_t added = 0;
    while (added < old_letters.size() && same(added, added)) ++added;
    changed[added] = true;
  }
  return changed;
}

std::string highlighted(std::string_view before, std::string_view word, const Style& style) {
  if (!style.color) return printable(word);
  const std::vector<bool> changed = changed_letters(before, word);
  const detail::Spelling letters = detail::spell(word, {.keep_case = true});
  std::string text;
  for (std::size_t p = 0; p < letters.size(); ++p) {
    text.append(changed[p] ? "\x1B[1;4;36m" : "")
        .append(letters[p])
        .append(changed[p] ? "\x1B[0m" : "");
  }
  return text;
}

namespace detail {

std::string arrowed(const Ladder& ladder, const Style& style) {
  std::string text;
  for (std::size_t i = 0; i < ladder.size(); ++i) {
    text += i == 0 ? ladder[i] : " → " + highlighted(ladder[i - 1], ladder[i], style);
  }
  return text;
}

std::string bar(std::uint64_t value, std::uint64_t largest, std::size_t width) {
  if (value == 0) return {};
  constexpr std::array<std::string_view, 8> kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const std::uint64_t eighths = std::max<std::uint64_t>(1, value * width * 8 / largest);
  std::string text;
  for (std::uint64_t cell = 0; cell < eighths / 8; ++cell) text += "█";
  return text.append(kEighths.at(eighths % 8));
}

}  // namespace detail
}  // namespace wordladder
