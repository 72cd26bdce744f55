// What one row looks like. The rules that tell a file's dialect are written in these terms.
#pragma once

#include "read/rows.hpp"
#include "text/spelling.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kBetweenWords = " \t,;|";

// Without its comment, its number or bullet, and separators at its end.
std::string_view bare(std::string_view row);

// The word or short phrase that something is then said of: `cold - …`, `ice cream (n.)`,
// `COLD not warm`, `cold 冷`. Empty if the row shows no such place.
std::string_view headword_of(std::string_view row);

enum class Shape {
  single,     // cold
  fields,     // word=cold,f=120
  glossed,    // cold - not warm
  figures,    // cold 1200
  separated,  // cold,chilly
  prose,      // A list of my words.
  words,      // cold cord
};

Shape shape_of(std::string_view row);

// Whether a row is plainly one entry, so that none of the questions here need be asked.
bool is_just_a_word(std::string_view row);

bool is_compound(std::string_view row);  // Not `single`, for a row that is bare already.
bool has_words_of_one_length(std::string_view row);
bool is_prose(std::string_view row);
bool is_markdown_rule(std::string_view row);  // `|---|---|`

inline bool is_capital_letter(std::string_view text) {
  return text.size() <= 3 && code_points(text) == 1 && casing_of(text).has_upper;
}

// Whether all the parts that are not empty have one length.
template <class Strings>
bool same_length(const Strings& parts) {
  std::size_t common = 0;
  return std::all_of(parts.begin(), parts.end(), [&](std::string_view part) {
    if (common == 0) common = code_points(part);
    return part.empty() || code_points(part) == common;
  });
}

// The fraction of `items` that pass `test`; 0 of none.
template <class Items, class Test>
double share(const Items& items, Test test) {
  const auto passed = std::count_if(items.begin(), items.end(), test);
  return passed == 0 ? 0 : static_cast<double>(passed) / static_cast<double>(items.size());
}

}  // namespace wordladder::detail
