// Text for people.
#include <array>

#include "render/formats.hpp"

namespace wordladder {

std::string highlighted(std::string_view before, std::string_view word, const Style& style) {
  if (!style.color) return printable(word);
  const auto tiles = tiles_of({std::string(before), std::string(word)}, "", style.digraphs).back();
  return detail::marked_up(
      tiles, printable, [](std::size_t) { return "\x1B[1;4;36m"; }, "\x1B[0m");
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
