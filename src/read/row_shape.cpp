#include "read/row_shape.hpp"

namespace wordladder::detail {
namespace {

// Where the word at the start of `text` ends. East Asian text has its own spaces and brackets.
std::size_t word_end(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!has(" \t:=([\xC2\xE3\xEF", text[at])) continue;
    if (is_ascii(text[at]) || text.substr(at, 2) == "\u00A0" ||
        is_one_of(text.substr(at, 3), {"\u3000", "：", "（", "【"}))
      return at;
  }
  return text.size();
}

// Whether `rest`, which follows `word`, starts to say something about it.
bool starts_gloss(std::string_view word, std::string_view rest) {
  if (has("{</\"", rest[0]) || is_one_of(rest.substr(0, 2), {"- ", "--", "->"}) ||
      is_one_of(rest.substr(0, 3), {"–", "—", "→"}))
    return true;
  const std::string_view next = rest.substr(0, rest.find_first_of(" \t"));
  if (word_end(rest) == 0 || has(next, '=') || (is_lower(next[0]) && next.find('.') < 6))
    return true;
  const Casing head = casing_of(word);
  if (head.all_upper() && is_lower(next[0])) return true;
  const Casing tail = casing_of(rest);
  return (head.all_upper() ? tail.has_lower : head.has_lower && tail.all_upper()) ||
         (script_of(next) != script_of(word) && !is_number(next));
}

bool has_fields(std::string_view row) {
  const auto parts = pieces(has(row, '=') ? row : "", kBetweenWords);
  return row.starts_with("word=") || (parts.size() > 1 && has(parts[0], '=') && has(parts[1], '='));
}

// Before a tab, only capitals show that a word is defined rather than one cell among others.
bool is_glossed(std::string_view row) {
  const std::string_view word = headword_of(row);
  return !word.empty() && !has_any(word, " ,;|\"") && !is_digit(word[0]) &&
         (row[word.size()] != '\t' || (casing_of(word).all_upper() && casing_of(row).has_lower));
}

bool is_word_with_figures(std::string_view row) {
  const Cells cells = has_any(row, "0123456789") ? phrases_and_figures(row) : Cells();
  const auto is_more = [](const std::string& cell) {
    return cell.ends_with(',') || (has_any(cell, ",;|") && !is_number(cell)) ||
           pieces(cell, " ").size() > 2;
  };
  return share(cells, is_number) > 0 && share(cells, is_number) < 1 && share(cells, is_more) == 0;
}

}  // namespace

std::string_view bare(std::string_view row) {
  row = without_marker(without_comment(row));
  return row.substr(0, row.find_last_not_of(" \t,;") + 1);
}

std::string_view headword_of(std::string_view row) {
  constexpr int kLongestPhrase = 4;
  std::string_view rest = row;
  for (int words = 0; words < kLongestPhrase; ++words) {
    const std::string_view word = rest.substr(0, word_end(rest));
    const std::string_view gap = rest.substr(word.size());
    rest = gap.substr(std::min(gap.find_first_not_of(" \t"), gap.size()));
    if (word.empty() || rest.empty()) break;
    if (gap[0] == '\t' || starts_gloss(word, rest)) return row.substr(0, row.size() - gap.size());
  }
  return {};
}

Shape shape_of(std::string_view row) {
  row = bare(row);
  const std::size_t cut = row.find_first_of(kSeparators);
  if (!is_compound(row)) return Shape::single;
  if (has_fields(row)) return Shape::fields;
  if (is_glossed(row)) return Shape::glossed;
  if (!has(row, '\t') && is_word_with_figures(row)) return Shape::figures;
  // In `cold chilly, cool`, the comma is not between cells.
  if (cut != kNowhere &&
      (row[0] == '"' || !has(row.substr(0, cut), ' ') || row.substr(cut + 1, 1) != " "))
    return Shape::separated;
  return is_prose(row) ? Shape::prose : Shape::words;
}

bool is_just_a_word(std::string_view row) {
  const auto in_word = [](char c) { return is_alnum(c) || !is_ascii(c) || c == '-' || c == '\''; };
  return !row.empty() && !has("-'\xE2", row[0]) && std::all_of(row.begin(), row.end(), in_word) &&
         word_end(row) == row.size();
}

bool is_compound(std::string_view row) { return word_end(row) < row.size() || has_any(row, ",;|"); }

bool has_words_of_one_length(std::string_view row) {
  return same_length(pieces(row, kBetweenWords));
}

bool is_prose(std::string_view row) {
  if (!has(row, ' ') || has_words_of_one_length(row)) return false;
  const Casing casing = casing_of(row);
  return has_any(row, ".:()!") || (casing.starts_upper && casing.has_lower) ||
         (has_any(row, "0123456789") && (casing.has_upper || casing.has_lower));
}

bool is_markdown_rule(std::string_view row) {
  return !row.empty() && !is_alnum(row[0]) && has(row, '|') && has(row, '-') &&
         row.find_first_not_of("|-:+ \t") == kNowhere;
}

}  // namespace wordladder::detail
