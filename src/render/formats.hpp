// Small things that the writers share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "text/ascii.hpp"
#include "text/escape.hpp"
#include "text/json_writer.hpp"
#include "text/spelling.hpp"
#include "wordladder/error.hpp"
#include "wordladder/render.hpp"

namespace wordladder::detail {

inline void require_format(Format format, std::initializer_list<Format> allowed,
                           std::string_view subject) {
  if (std::find(allowed.begin(), allowed.end(), format) == allowed.end()) {
    throw Error(std::string(subject) + " cannot be written in that format.");
  }
}

inline std::string with_commas(std::uint64_t number) { return grouped(std::to_string(number)); }

inline std::string padded_left(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, display_width(text)), ' ') + text;
}

inline Spelling letters_of(std::string_view word, const LetterSet& digraphs) {
  return spell(word, {.keep_case = true, .digraphs = digraphs});
}

inline std::string as_written(std::string_view word, const Writing& written) {
  return written ? written(word) : std::string(word);
}

// A written `word` as text, with each changed letter between `open(position)` and `close`. Nothing
// is marked in a word whose tiles have parted a ligature.
template <class Open>
std::string marked_up(std::string_view word, const std::vector<Tile>& tiles,
                      std::string (*escape)(std::string_view), Open open, std::string_view close) {
  std::string text;
  std::string plain;
  for (std::size_t p = 0; p < tiles.size(); ++p) {
    const std::string letter = escape(tiles[p].written);
    text += tiles[p].changed ? open(p) + letter + std::string(close) : letter;
    plain += tiles[p].written;
  }
  return spell(plain, {}).text == spell(word, {}).text ? text : escape(word);
}

// The same style, with the set's digraphs and its language's way of writing words.
inline Style in_letters_of(const PuzzleSet& set, Style style) {
  style.digraphs = set.folding.digraphs;
  style.written = wordladder::writing_of(set.language);
  return style;
}

// `cold → cord → card`, for people.
std::string arrowed(const Ladder& ladder, const Style& style);

// A bar of up to `width` cells, which is never empty for a value above 0.
std::string bar(std::uint64_t value, std::uint64_t largest, std::size_t width);

// ` name="value"`, for XML.
inline std::string attribute(std::string_view name, std::string_view value) {
  return " " + std::string(name) + "=\"" + xml_text(value) + "\"";
}
inline std::string attribute(std::string_view name, int value) {
  return attribute(name, std::to_string(value));
}

// Opens a picture with a white background.
std::string svg_start(int width, int height, std::string_view title);

// The first gives the number of steps from FROM at which the sides met. The second says in a
// sentence how the search ended.
int meeting_place(const Trace& trace);
std::string trace_outcome(const Trace& trace);

std::string trace_text(const Trace& trace, const Style& style);
void write_trace(const Trace& trace, JsonWriter& json);

std::string histogram_chart(const std::vector<GraphStats>& stats);

}  // namespace wordladder::detail
