// The widths of Andika's letters, which tools/make_font_widths.cpp generates at build time. With
// them, a page can be laid out where the font itself is not at hand.
#pragma once

#include <array>
#include <cstdint>

namespace wordladder::page {

inline constexpr int kUnitsPerEm = 128;
inline constexpr std::int32_t kCodePointsMeasured = 0x2E40;
inline constexpr std::array kFontFiles{"Andika-Regular.ttf", "Andika-Bold.ttf"};

// For each file and code point: 0 if the font lacks it, or else one more than its width, rounded
// up.
extern const std::array<std::array<std::uint8_t, kCodePointsMeasured>, 2> kFontWidths;

}  // namespace wordladder::page
