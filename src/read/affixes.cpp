#include "read/affixes.hpp"

#include <charconv>

#include "read/rows.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

std::uint32_t number_in(std::string_view text) {
  std::uint32_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

// Removes and returns the first or last character.
std::string_view take_character(std::string_view& text, bool first) {
  std::size_t size = 1;
  while (size < text.size() && is_continuation(text[first ? size : text.size() - size])) ++size;
  const std::string_view character = text.substr(first ? 0 : text.size() - size, size);
  text = text.substr(first ? size : 0, text.size() - size);
  return character;
}

// What follows `keyword` on the first line that starts with it.
std::string_view directive(std::string_view text, std::string_view keyword) {
  for (std::size_t at = text.find(keyword); at != kNowhere; at = text.find(keyword, at + 1)) {
    RowCursor line(text.substr(at));
    if (at > 0 && !is_line_break(text[at - 1]) && !text.substr(0, at).ends_with(kByteOrderMark))
      continue;
    line.next();
    const auto fields = pieces(line.row, " \t\v\f");
    if (fields[0] == keyword) return fields.size() > 1 ? fields[1] : "";
  }
  return {};
}

}  // namespace

// A condition is matched where it lies, from the word's end inward.
bool Affix::put_on(std::string_view word, bool may_strip_all, std::string& result) const {
  if (word.size() < strip.size() + (may_strip_all ? 0 : 1)) return false;
  // Most fail at the outermost byte, which is quicker to see than to call `memcmp`.
  if (!is_prefix && !std::equal(strip.rbegin(), strip.rend(), word.rbegin())) return false;
  if (is_prefix && !word.starts_with(strip)) return false;
  for (std::string_view rest = condition, letters = word; !rest.empty();) {
    if (letters.empty()) return false;
    const std::string_view letter = take_character(letters, is_prefix);
    std::string_view set = take_character(rest, is_prefix);
    const std::size_t other =
        set != (is_prefix ? "[" : "]") ? kNowhere : (is_prefix ? rest.find(']') : rest.rfind('['));
    if (other == kNowhere) {
      if (set != "." && set != letter) return false;
      continue;
    }
    set = is_prefix ? rest.substr(0, other) : rest.substr(other + 1);
    rest = is_prefix ? rest.substr(other + 1) : rest.substr(0, other);
    if (has(set, letter) == set.starts_with('^')) return false;
  }
  word = word.substr(is_prefix ? strip.size() : 0, word.size() - strip.size());
  is_prefix ? result.assign(add).append(word) : result.assign(word).append(add);
  return true;
}

Affixes::Affixes(const Input& file)
    // Flags and affixes can be used above the lines that say how they are written.
    : flag_style_(directive(file.text, "FLAG")),
      flags_are_bytes_(flag_style_ != "UTF-8" && hunspell_encoding(file.text) == kUtf8),
      ignored_(directive(file.text, "IGNORE")) {
  const bool complex_prefixes = directive(file.text, "COMPLEXPREFIXES").data() != nullptr;
  std::vector<std::string_view> block;  // The fields of the line that heads the rules being read.
  std::size_t rules_left = 0;
  for (RowCursor cursor(file.text); cursor.next();) {
    std::vector<std::string_view> fields = pieces(cursor.row, " \t");
    if (fields.empty()) continue;
    if (fields[0] != "PFX" && fields[0] != "SFX") {
      read_directive(fields);
    } else if (fields.size() < 4 || split_flags(fields[1]).empty()) {
      throw Error(file.at(cursor.row) + ": an affix rule needs a flag and at least four fields.");
    } else if (rules_left == 0 || fields[0] != block[0] || fields[1] != block[1]) {
      rules_left = number_in(fields[3]);
      block = std::move(fields);
    } else {
      --rules_left;
      const auto unless_zero = [](std::string_view text) { return text == "0" ? "" : text; };
      const std::size_t slash = fields[3].find('/');
      const bool is_prefix = fields[0] == "PFX";
      const std::size_t key = 2ULL * split_flags(fields[1])[0] + (is_prefix == complex_prefixes);
      classes.resize(std::max(classes.size(), key + 1));
      classes[key].push_back({is_prefix, block[2] == "Y", unless_zero(fields[2]),
                              cleaned(unless_zero(fields[3].substr(0, slash))),
                              fields.size() > 4 ? fields[4] : ".",
                              slash == kNowhere ? Flags() : flags_of(fields[3].substr(slash + 1))});
    }
  }
  if (rules_left > 0)
    throw Error(file.at(block[0]) +
                ": some of these rules are missing. The file may have been cut short.");
}

void Affixes::read_directive(const std::vector<std::string_view>& fields) {
  const std::string_view keyword = fields[0];
  const Flags flags = split_flags(fields.size() > 1 ? fields[1] : "");
  // The first AF line gives their number, which leaves the aliases counted from 1.
  if (keyword == "AF") aliases_.push_back(aliases_.empty() ? Flags() : flags);
  if (keyword == "NEEDAFFIX" || keyword == "PSEUDOROOT") needs_affix = flags[0];
  if (keyword == "ONLYINCOMPOUND") only_in_compound = flags[0];
  if (keyword == "FORBIDDENWORD") forbidden = flags[0];
  if (keyword == "CIRCUMFIX") circumfix = flags[0];
  if ((keyword == "ICONV" || keyword == "OCONV") && fields.size() > 2 && fields[2][0] != '#')
    (keyword == "ICONV" ? input_conversions : output_conversions)[fields[1]] = fields[2];
  may_strip_all |= keyword == "FULLSTRIP";
  makes_compounds |= is_one_of(keyword, {"COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDRULE"});
}

// Flags are numbered from 1 as they are met, so that they index the classes. 0 stands for none.
Flags Affixes::split_flags(std::string_view text) {
  Flags flags;
  const auto add = [&](char32_t written) {
    flags.push_back(numbers_.try_emplace(written, numbers_.size() + 1).first->second);
  };
  if (flag_style_ == "num") {
    for_each_piece(text, ",", [&](auto piece) { add(number_in(piece)); });
    return flags;
  }
  const auto take = [&]() -> char32_t {
    if (!flags_are_bytes_) return static_cast<char32_t>(take_code_point(text));
    return static_cast<unsigned char>(std::exchange(text, text.substr(1))[0]);
  };
  while (!text.empty()) {
    const char32_t first = take();
    add(flag_style_ == "long" && !text.empty() ? first << 16 ^ take() : first);
  }
  return flags;
}

Flags Affixes::flags_of(std::string_view text) {
  if (aliases_.empty()) return split_flags(text);
  return number_in(text) < aliases_.size() ? aliases_[number_in(text)] : Flags();
}

std::string Affixes::cleaned(std::string_view text) const {
  std::string result;
  while (!ignored_.empty() && !text.empty()) {
    const std::string_view character = take_character(text, true);
    if (!has(ignored_, character)) result += character;
  }
  return result.append(text);
}

std::string hunspell_encoding(std::string_view affixes) {
  const std::string name(affixes.starts_with(kByteOrderMark) ? kUtf8 : directive(affixes, "SET"));
  if (lowered(name) == "utf-8") return std::string(kUtf8);
  if (name == "microsoft-cp1251") return "WINDOWS-1251";
  if (name.starts_with("TIS620")) return "TIS-620";
  return name.starts_with("ISO8859") ? "ISO-" + name.substr(3) : name;
}

}  // namespace wordladder::detail
