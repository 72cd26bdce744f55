#include "read/line.hpp"

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// The bytes of the white space that `text` starts with.
std::size_t gap_size(std::string_view text) {
  std::size_t size = 0;
  for (std::size_t last = 1; last > 0; size += last) {
    const std::string_view rest = text.substr(size);
    last = rest.starts_with("\u3000") ? 3 : rest.starts_with("\u00A0") ? 2 : 0;
    if (!rest.empty() && is_space(rest[0])) last = 1;
  }
  return size;
}

std::string_view past_gap(std::string_view text) { return text.substr(gap_size(text)); }

// Where the word at the start of `text` ends. East Asian text has its own spaces and brackets.
std::size_t word_end(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!has(" \t,;|:=([\xC2\xE3\xEF", text[at])) continue;
    // The brackets of `colo(u)r` are within the word.
    const std::string_view ahead = text.substr(at, 80);
    if (has("([", text[at]) && has_letter(ahead) && !has(ahead, ' ')) continue;
    if (is_ascii(text[at]) || gap_size(text.substr(at)) > 0 ||
        is_one_of(text.substr(at, 3), {"：", "（", "【", "、", "，"}))
      return at;
  }
  return text.size();
}

// The dash, arrow or other sign that `text` starts with, if that leads to a definition.
std::string_view lead_of(std::string_view text) {
  if (text.empty() || is_alnum(text[0])) return {};
  if (text.starts_with('-') && gap_size(text.substr(1)) > 0)
    return text.substr(0, 1 + gap_size(text.substr(1)));
  for (const std::string_view lead :
       {"-->", "->", "=>", "--", "–", "—", "→", ":", "：", "=", ",", "、", "，", ";", "|"}) {
    if (text.starts_with(lead)) return lead;
  }
  return {};
}

bool is_wide_gap(std::string_view rest) { return rest.starts_with("  ") || rest.starts_with('\t'); }

// Whether `rest`, which follows `entry`, goes on with a phrase. It does unless it starts with a
// sign, a figure or a part of speech, or changes to capitals, from them, or to another script.
bool continues_phrase(std::string_view entry, std::string_view rest) {
  const std::string_view after = past_gap(rest);
  const std::string_view next = after.substr(0, word_end(after));
  if (next.empty() || is_wide_gap(rest) || has("{</\"", next[0]) || !lead_of(after).empty() ||
      is_digit(next[0]) || after.substr(next.size()).starts_with('=') ||
      is_part_of_speech(next.substr(0, next.find('.') + 1)))
    return false;
  const Casing before = casing_of(entry);
  const Casing later = casing_of(after.substr(0, kMaxLetters));
  const bool changes_case = before.all_upper() ? later.has_lower && code_points(entry) > 1
                                               : before.has_lower && later.all_upper();
  return !changes_case && script_of(next) == script_of(entry);
}

}  // namespace

std::string_view Line::lead() const { return lead_of(past_gap(rest)); }

std::string_view Line::gloss() const {
  const std::string_view sign = past_gap(rest);
  return without_quotes(past_gap(sign.substr(lead_of(sign).size())));
}

bool Line::is_clear() const {
  const std::string_view sign = past_gap(rest);
  if (!has_letter(entry)) return rest.empty();
  if (!has_letter(rest)) return true;
  if (lead() == "=") return !has_any(past_gap(sign.substr(1)).substr(0, 1), "\"'[{(");
  if (is_one_of(lead(), {":", ",", "、", "，", ";", "|"}) || is_digit(sign[0]) ||
      sign.starts_with("/ "))
    return false;
  // So is `cat - dog - hen` a list.
  if (const std::size_t again = lead().empty() ? kNowhere : gloss().find(lead());
      again != kNowhere) {
    const std::string_view second = trim(gloss().substr(0, again));
    if (is_bare_word(second) && !is_part_of_speech(second)) return false;
  }
  const std::string_view column = sign.substr(0, std::min(sign.find('\t'), sign.find("  ")));
  return !is_wide_gap(rest) || !is_bare_word(column) || script_of(column) != script_of(entry);
}

Line line_of(std::string_view row) {
  row = bare(row);
  if (std::count(row.begin(), row.end(), '"') <= 2) row = without_quotes(row);
  // Figures and signs before the first word are a count, a rank or a bullet.
  for (std::size_t end = 0; (end = find_any(row, " \t")) != kNowhere &&
                            !has_letter(row.substr(0, end)) && has_letter(row.substr(end, 80));)
    row = past_gap(row.substr(end));
  std::size_t end = word_end(row);
  // An entry is never longer than this, so a long line takes no more than linear time.
  while (end > 0 && end < kMaxLetters && continues_phrase(row.substr(0, end), row.substr(end))) {
    end += gap_size(row.substr(end));
    end += word_end(row.substr(end));
  }
  return {without_quotes(row.substr(0, end)), row.substr(end)};
}

Line definition_of(std::string_view row) {
  const Line line = line_of(row);
  const std::size_t space = line.entry.find(' ');
  if (space == kNowhere || is_wide_gap(line.rest) || !is_one_of(line.lead(), {"", ",", ";"}))
    return line;
  const std::string_view rest = line.entry.substr(space);
  return {
      line.entry.substr(0, space),
      {rest.data(), static_cast<std::size_t>(line.rest.data() - rest.data()) + line.rest.size()}};
}

Cells pieces_of(std::string_view text) {
  constexpr std::u32string_view kWideSigns = U"→⇒⟶➔➜➡↓»«—–…“”•、，；：（）\u00A0\u3000\uFEFF";
  Cells all(1);
  for (std::int32_t before = 0; !text.empty();) {
    const std::string_view from = text;
    const std::int32_t c = take_code_point(text);
    const bool parts = c < 0x80 ? has(" \t\r\n\x1F,;:|/=<>[](){}\"", from[0])
                                : kWideSigns.find(static_cast<char32_t>(c)) != kNowhere ||
                                      (c == 0xFE0F && before == U'➡');
    if (!parts) all.back() += from.substr(0, from.size() - text.size());
    if (parts && !all.back().empty()) all.emplace_back();
    before = c;
  }
  std::erase_if(all, [](const std::string& piece) { return without_stop(piece).empty(); });
  return all;
}

std::string_view without_stop(std::string_view piece) {
  return without_quotes(piece.substr(0, piece.find_last_not_of(".!?-") + 1));
}

Cells phrases_and_figures(std::string_view row) {
  Cells cells;
  bool in_phrase = false;
  for_each_piece(row, " \t", [&](std::string_view piece) {
    const bool is_word = has_letter(piece) && !is_number(piece);
    if (std::exchange(in_phrase, is_word) && is_word) {
      cells.back().append(" ").append(piece);
    } else {
      cells.emplace_back(without_quotes(piece.substr(0, piece.find_last_not_of(":,") + 1)));
    }
  });
  return cells;
}

bool is_bare_word(std::string_view text) {
  const auto is_in_word = [](char c) { return is_alnum(c) || !is_ascii(c) || has("-'", c); };
  return !text.empty() && !has("-'\xE2", text[0]) &&
         std::all_of(text.begin(), text.end(), is_in_word) && word_end(text) == text.size();
}

bool have_one_length(const Cells& words) {
  const auto differ = [](const std::string& a, const std::string& b) {
    return code_points(a) != code_points(b);
  };
  return words.size() > 1 && std::adjacent_find(words.begin(), words.end(), differ) == words.end();
}

bool is_part_of_speech(std::string_view text) {
  return is_one_of(lowered(text.substr(0, text.size() - text.ends_with('.'))),
                   {"n", "v", "a", "vt", "vi", "adj", "adv", "prep", "pron", "conj", "interj",
                    "noun", "verb", "adjective", "adverb"});
}

}  // namespace wordladder::detail
