// Text for people.
#include <array>

#include "render/formats.hpp"

namespace wordladder {

Style with_written_words(Style style, const Puzzle& puzzle) {
  if (puzzle.written.empty()) return style;
  style.written = [played = puzzle.solution, own = puzzle.written,
                   usual = style.written](std::string_view word) {
    const std::size_t place = std::find(played.begin(), played.end(), word) - played.begin();
    return place < std::min(played.size(), own.size()) ? own[place]
                                                       : detail::as_written(word, usual);
  };
  return style;
}

std::string highlighted(std::string_view before, std::string_view word, const Style& style) {
  const std::string shown = detail::as_written(word, style.written);
  if (!style.color) return printable(shown);
  const auto tiles =
      tiles_of({std::string(before), std::string(word)}, "", style.digraphs, style.written).back();
  return detail::marked_up(
      shown, tiles, printable, [](std::size_t) { return "\x1B[1;4;36m"; }, "\x1B[0m");
}

namespace detail {

std::string arrowed(const Ladder& ladder, const Style& style) {
  std::string text;
  for (std::size_t i = 0; i < ladder.size(); ++i) {
    text += i == 0 ? as_written(ladder[i], style.written)
                   : " → " + highlighted(ladder[i - 1], ladder[i], style);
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
