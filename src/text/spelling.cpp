#include "text/spelling.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "wordladder/error.hpp"

namespace wordladder {
namespace detail {
namespace {

using CodePoints = std::vector<std::int32_t>;

// Unicode's stream-safe format allows 30 marks on a letter. Normalising more takes quadratic time.
constexpr std::size_t kMaxMarks = 30;
constexpr std::size_t kMaxWordBytes = kMaxLetters * 64;

bool within(std::int32_t value, std::int32_t low, std::int32_t high) {
  return value >= low && value <= high;
}

bool in_categories(std::int32_t c, utf8proc_category_t low, utf8proc_category_t high) {
  return within(utf8proc_category(c), low, high);
}

bool is_mark(std::int32_t c) {
  return in_categories(c, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME);
}

bool is_white_space(std::int32_t c) {
  return within(c, '\t', '\r') || utf8proc_category(c) == UTF8PROC_CATEGORY_ZS;
}

bool is_invisible(std::int32_t c) {
  return c == 0xAD || c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0xFEFF;
}

// A control character here includes any that reorders or breaks a line on the screen, and any that
// XML cannot hold.
Flaw flaw_of(std::int32_t c) {
  if (is_control(c)) return Flaw::control;
  if (c == '\'' || c == 0x2019 || c == 0x2BC) return Flaw::apostrophe;
  if (utf8proc_category(c) == UTF8PROC_CATEGORY_PD) return Flaw::hyphen;
  if (is_white_space(c)) return Flaw::space;
  if (c < 0x80) return is_alnum(static_cast<char>(c)) ? Flaw::none : Flaw::punctuation;
  const bool punctuation = in_categories(c, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO);
  return punctuation || c == 0xFFFD ? Flaw::punctuation : Flaw::none;
}

// utf8proc has only full case folding. Where that would make two letters of one (ß to ss), lower
// case is used instead.
std::int32_t fold_case(std::int32_t c) {
  constexpr std::int32_t kDottedCapitalI = 0x130;
  std::array<std::int32_t, 4> folded{};
  if (utf8proc_decompose_char(c, folded.data(), folded.size(), UTF8PROC_CASEFOLD, nullptr) == 1) {
    return folded[0];
  }
  return c == kDottedCapitalI ? c : utf8proc_tolower(c);
}

// Five Hebrew letters have a form for the end of a word, which comes just before the usual one.
bool is_hebrew_final(std::int32_t c) {
  return c == 0x5DA || c == 0x5DD || c == 0x5DF || c == 0x5E3 || c == 0x5E5;
}

// Whether `rest` starts with no more of the word before it than that word's vowel points.
bool ends_word(std::string_view rest) {
  while (!rest.empty()) {
    const std::int32_t c = take_code_point(rest);
    if (!within(c, 0x591, 0x5C7) || !is_mark(c)) return c == ' ' || c == '-' || c == U'־';
  }
  return true;
}

CodePoints decomposed(const CodePoints& text) {
  CodePoints result;
  result.reserve(text.size() + 4);
  for (const std::int32_t c : text) {
    std::array<std::int32_t, 8> parts{};
    const auto size =
        utf8proc_decompose_char(c, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
    result.insert(result.end(), parts.begin(), parts.begin() + size);
  }
  const auto rank = [](std::int32_t c) { return utf8proc_get_property(c)->combining_class; };
  for (std::size_t i = 1; i < result.size(); ++i) {
    for (std::size_t j = i; j > 0 && rank(result[j]) != 0 && rank(result[j - 1]) > rank(result[j]);
         --j) {
      std::swap(result[j - 1], result[j]);
    }
  }
  return result;
}

CodePoints composed(CodePoints text) {
  const auto size =
      utf8proc_normalize_utf32(text.data(), static_cast<utf8proc_ssize_t>(text.size()),
                               static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  text.resize(static_cast<std::size_t>(size));
  return text;
}

// Indic and Thai vowel signs are not accents, and neither is the breve of Cyrillic й.
bool is_accent(std::int32_t base, std::int32_t mark) {
  if (within(base, 0x400, 0x52F)) {
    return mark == 0x300 || mark == 0x301 || (mark == 0x308 && fold_case(base) == U'е');
  }
  return is_mark(mark) &&
         (within(mark, 0x300, 0x36F) || within(mark, 0x591, 0x5C7) || within(mark, 0x64B, 0x652));
}

// Whether `kept` has the letter made of `base` and `mark`. If `mark` is 0, the letter is `base`
// alone.
bool is_kept(const LetterSet& kept, std::int32_t base, std::int32_t mark = 0) {
  for (std::string_view rest = kept.text(); !rest.empty();) {
    const CodePoints parts = decomposed({take_code_point(rest)});
    if (parts.front() == fold_case(base) &&
        (mark == 0 ? parts.size() == 1 : std::count(parts.begin(), parts.end(), mark) > 0)) {
      return true;
    }
  }
  return false;
}

CodePoints without_accents(const CodePoints& text, const LetterSet& kept) {
  constexpr std::u32string_view kJoined = U"œŒæÆøØłŁđĐ";
  constexpr std::array<std::string_view, 10> kPlain = {"oe", "OE", "ae", "AE", "o",
                                                       "O",  "l",  "L",  "d",  "D"};
  CodePoints result;
  std::int32_t base = 0;
  for (const std::int32_t c : text) {
    if (is_accent(base, c) && !is_kept(kept, base, c)) continue;
    if (!is_mark(c)) base = c;
    const auto at = kJoined.find(static_cast<char32_t>(c));
    if (at != std::u32string_view::npos && !is_kept(kept, c)) {
      result.insert(result.end(), kPlain.at(at).begin(), kPlain.at(at).end());
    } else {
      result.push_back(c);
    }
  }
  return result;
}

// A virama joins two consonants into one letter (rule GB9c, which utf8proc lacks before 2.9).
bool joins_conjunct(const CodePoints& text, std::size_t at) {
  const std::int32_t block = text[at] & ~0x7F;
  const bool has_conjuncts = block == 0x900 || block == 0x980 || block == 0xA80 || block == 0xB00 ||
                             block == 0xC00 || block == 0xD00;
  // Each script has its consonants at the same offsets, and some have a few more.
  constexpr std::u32string_view kMore = U"ॸॹॺॻॼॽॾॿৰৱૹୱഺ";
  const std::int32_t offset = text[at] - block;
  if (!has_conjuncts || !(within(offset, 0x15, 0x39) || within(offset, 0x58, 0x5F) ||
                          kMore.find(static_cast<char32_t>(text[at])) != kMore.npos)) {
    return false;
  }
  constexpr std::int32_t kJoiner = 0x200D;
  const std::size_t before = at > 1 && text[at - 1] == kJoiner ? at - 2 : at - 1;
  return text[before] == block + 0x4D;
}

// The dot of Catalan `l·l` belongs to the first `l`.
bool is_catalan_dot(const CodePoints& text, std::size_t at) {
  return text[at] == U'·' && at > 0 && at + 1 < text.size() && fold_case(text[at - 1]) == 'l' &&
         fold_case(text[at + 1]) == 'l';
}

// Whether a word's code point `c` matches a digraph's code point `named`, once both are folded.
bool matches(std::int32_t c, std::int32_t named, const Folding& folding) {
  if (folding.ignore_accents && named >= 0x80)
    for (const auto plain : composed(without_accents(decomposed({named}), folding.keep_letters)))
      named = plain;
  return (c < 0x80 ? to_lower(static_cast<char>(c)) : fold_case(c)) == named;
}

// Where the longest digraph that starts at `at` ends; `at` if none does.
std::size_t end_of_digraph(const CodePoints& text, std::size_t at, const Folding& folding) {
  std::size_t longest = at;
  for_each_piece(folding.digraphs.text(), ",", [&](std::string_view digraph) {
    std::size_t end = at;
    for (; !digraph.empty(); ++end) {
      if (end == text.size() || !matches(text[end], take_code_point(digraph), folding)) return;
    }
    if (end > at + 1 && (end == text.size() || !is_mark(text[end])))
      longest = std::max(longest, end);
  });
  return longest;
}

Spelling flawed(Flaw flaw) { return {.text = {}, .ends = {}, .flaw = flaw}; }

Spelling clustered(const CodePoints& text, const Folding& folding) {
  Spelling result;
  std::int32_t state = 0;
  std::size_t digraph_end = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool dot = is_catalan_dot(text, i);
    if (i == 0 || (utf8proc_grapheme_break_stateful(text[i - 1], text[i], &state) &&
                   !joins_conjunct(text, i) && !dot && i >= digraph_end)) {
      if (i > 0) result.ends.push_back(static_cast<std::uint16_t>(result.text.size()));
      digraph_end = end_of_digraph(text, i, folding);
    }
    // The digit or sign on a keycap emoji is not punctuation, nor is the apostrophe of Breton c'h.
    const bool keycap = i + 1 < text.size() && (text[i + 1] == 0xFE0F || text[i + 1] == 0x20E3);
    const Flaw flaw = flaw_of(text[i]);
    if (i >= digraph_end && !((keycap || dot) && flaw == Flaw::punctuation))
      result.flaw = std::max(result.flaw, flaw);
    append_code_point(result.text, text[i]);
  }
  if (!text.empty()) result.ends.push_back(static_cast<std::uint16_t>(result.text.size()));
  if (result.size() > kMaxLetters) result.flaw = std::max(result.flaw, Flaw::too_long);
  return result.flaw >= Flaw::too_long ? flawed(result.flaw) : result;
}

// Spares ASCII words the Unicode tables, whose pages cost time to touch.
Spelling spell_ascii(std::string_view text, const Folding& folding) {
  Spelling result{.text = folding.keep_case ? std::string(text) : lowered(text), .ends = {}};
  result.ends.resize(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) result.ends[i] = static_cast<std::uint16_t>(i + 1);
  if (has(text, '\'')) result.flaw = Flaw::apostrophe;
  return result;
}

}  // namespace

Spelling spell(std::string_view text, const Folding& folding) {
  text = trim(text);
  if (text.size() > kMaxWordBytes) return flawed(is_utf8(text) ? Flaw::too_long : Flaw::not_utf8);
  if (text.size() <= kMaxLetters && folding.digraphs.empty() && !folding.turkish_case &&
      std::all_of(text.begin(), text.end(), [](char c) { return is_alnum(c) || c == '\''; })) {
    return spell_ascii(text, folding);
  }
  CodePoints points;
  points.reserve(text.size());
  std::size_t marks = 0;
  while (!text.empty()) {
    const std::int32_t c = take_code_point(text);
    if (c == kInvalidCodePoint) return flawed(Flaw::not_utf8);
    if (is_invisible(c) || (points.empty() && is_white_space(c))) continue;
    marks = is_mark(c) ? marks + 1 : 0;
    if (marks > kMaxMarks) return flawed(Flaw::too_long);
    points.push_back(c == 0x2019 ? '\'' : c);
  }
  while (!points.empty() && is_white_space(points.back())) points.pop_back();

  if (folding.turkish_case && !folding.keep_case) {
    points = composed(decomposed(points));
    for (std::int32_t& c : points) {
      if (c == 'I') c = U'ı';
      if (c == U'İ') c = 'i';
    }
  }
  points = decomposed(points);
  for (std::int32_t& c : points) c += is_hebrew_final(c) ? 1 : 0;
  if (folding.ignore_accents) points = without_accents(points, folding.keep_letters);
  points = composed(std::move(points));
  if (!folding.keep_case) {
    CodePoints folded(points.size());
    std::transform(points.begin(), points.end(), folded.begin(), fold_case);
    if (folded != points) points = composed(decomposed(folded));
  }
  return clustered(points, folding);
}

Spelling spell_word(std::string_view text, const Folding& folding) {
  Spelling spelling = spell(text, folding);
  if (spelling.size() > 0) return spelling;
  const std::string word = "the word " + in_quotes(text);
  switch (spelling.flaw) {
    case Flaw::not_utf8:
      throw Error(word + " is not valid UTF-8.");
    case Flaw::control:
      throw Error(word + " holds a control character.");
    case Flaw::too_long:
      throw Error(word + " is past the limit of 255 letters.");
    default:
      throw Error("a word is empty.");
  }
}

std::string display(std::string text, const Folding& folding) {
  // Each of these letters has two bytes. Its final form is the code point before it.
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] != '\xCF' && text[at] != '\xD7') continue;
    std::string_view rest = std::string_view(text).substr(at);
    const std::int32_t c = take_code_point(rest);
    const bool has_final_form = c == U'σ' ? !folding.keep_case : is_hebrew_final(c - 1);
    if (has_final_form && ends_word(rest)) --text[at + 1];
  }
  return text;
}

bool has_letter(std::string_view text) {
  while (!text.empty()) {
    if (is_lower(to_lower(text.front()))) return true;
    const std::int32_t c = take_code_point(text);
    if (c >= 0x80 && in_categories(c, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO)) return true;
  }
  return false;
}

bool stands_alone(std::int32_t code_point, const Folding& folding) {
  if (!folding.digraphs.empty()) {
    std::string letter;
    append_code_point(letter, code_point);
    Folding single = folding;
    single.keep_case = false;
    single.digraphs = {};
    bool joins = false;
    for_each_piece(folding.digraphs.text(), ",", [&](std::string_view digraph) {
      joins |= spell(digraph, single).text.find(spell(letter, single).text, 1) != std::string::npos;
    });
    if (joins) return false;
  }
  const utf8proc_property_t* property = utf8proc_get_property(code_point);
  const auto boundary = property->boundclass;
  return (in_categories(code_point, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO) ||
          property->category == UTF8PROC_CATEGORY_ND) &&
         (boundary == UTF8PROC_BOUNDCLASS_OTHER || boundary == UTF8PROC_BOUNDCLASS_LV ||
          boundary == UTF8PROC_BOUNDCLASS_LVT);
}

bool is_ligature_of(std::string_view text, std::string_view letters) {
  const std::int32_t c = take_code_point(text);
  std::array<std::int32_t, 32> parts{};
  const auto size = utf8proc_decompose_char(
      c, parts.data(), parts.size(),
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
  return text.empty() && size > 1 &&
         std::equal(parts.begin(), parts.begin() + size, letters.begin(), letters.end());
}

int least_letters(std::int32_t code_point, const Folding& folding) {
  // A virama can make one letter of the two on either side of it.
  constexpr int kViramaClass = 9;
  const utf8proc_property_t* property = utf8proc_get_property(code_point);
  if (property->combining_class == kViramaClass) return -1;
  if (code_point < 0x80 && folding.digraphs.empty()) return code_point > ' ' ? 1 : 0;
  const bool starts_syllable = property->boundclass == UTF8PROC_BOUNDCLASS_L;
  return starts_syllable || stands_alone(code_point, folding) ? 1 : 0;
}

Casing casing_of(std::string_view text) {
  Casing casing;
  for (bool first = true; !text.empty(); first = false) {
    bool upper = is_upper(text.front());
    bool lower = is_lower(text.front());
    if (is_ascii(text.front())) {
      text.remove_prefix(1);
    } else if (const std::int32_t c = take_code_point(text); c != kInvalidCodePoint) {
      upper = utf8proc_category(c) == UTF8PROC_CATEGORY_LU;
      // Upper-case German lists keep ß.
      lower = utf8proc_category(c) == UTF8PROC_CATEGORY_LL && c != U'ß';
    }
    casing.starts_upper |= first && upper;
    casing.has_upper |= upper;
    casing.has_lower |= lower;
  }
  return casing;
}

int script_of(std::string_view text) {
  constexpr std::int32_t kPhonetic = 0x250;
  constexpr std::int32_t kEastAsian = 0x2E80;
  int script = 0;
  while (!text.empty()) {
    const std::int32_t c = take_code_point(text);
    // Accents, more Latin letters and punctuation belong to no other script.
    if (c < kPhonetic || within(c, 0x300, 0x36F) || within(c, 0x1E00, kEastAsian - 1)) continue;
    script = std::max(script, std::min(c, kEastAsian) >> 8);
  }
  return script;
}

bool runs_right_to_left(std::string_view text) {
  while (!text.empty()) {
    const auto direction = utf8proc_get_property(take_code_point(text))->bidi_class;
    if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL) return true;
  }
  return false;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const std::int32_t c = take_code_point(text);
    width += c < 0x80 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(c));
  }
  return width;
}

}  // namespace detail

LetterSet::LetterSet(std::string_view letters) {
  std::vector<std::string> named;
  for (const std::string_view letter : detail::pieces(letters, ", "))
    named.push_back(detail::spell_word(letter, {}).text);
  const std::string all = detail::joined(named, ",");
  if (all.size() > text_.size())
    throw Error("the letters " + in_quotes(all) + " are past the limit of 120 bytes.");
  size_ = all.copy(text_.data(), text_.size());
}

std::string normalize(std::string_view word, Folding folding) {
  return detail::display(detail::spell_word(word, folding).text, folding);
}

std::vector<std::string> split_letters(std::string_view word, Folding folding) {
  detail::Spelling spelling = detail::spell_word(word, folding);
  spelling.text = detail::display(std::move(spelling.text), folding);
  const std::vector<std::string_view> letters = spelling.letters();
  return {letters.begin(), letters.end()};
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const std::int32_t c = detail::take_code_point(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (!detail::is_control(c)) {
      result += bytes;
      continue;
    }
    for (const char byte : bytes) {
      constexpr std::string_view kHex = "0123456789abcdef";
      const auto value = static_cast<unsigned char>(byte);
      result += {'\\', 'x', kHex[value >> 4], kHex[value & 15]};
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kShown = 72;
  if (text.size() <= kShown) return '"' + printable(text) + '"';
  std::size_t end = kShown;
  while (end > kShown - 3 && detail::is_continuation(text[end])) --end;
  return '"' + printable(text.substr(0, end)) + "…\"";
}

}  // namespace wordladder
