#include "read/affixes.hpp"

#include <algorithm>
#include <charconv>

#include "read/input.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

std::uint32_t number_in(std::string_view text) {
  std::uint32_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

std::int32_t take_last_code_point(std::string_view& text) {
  std::size_t start = text.size() - 1;
  while (start > 0 && is_continuation(text[start])) --start;
  std::string_view last = text.substr(start);
  text = text.substr(0, start);
  return take_code_point(last);
}

}  // namespace

Affixes::Affixes(std::string_view text, const std::string& name) {
  // Flags can be used above the line that says how they are written.
  for (const bool style_only : {true, false}) {
    LineCursor cursor(text, name);
    for (std::string_view line; cursor.next(line);) {
      const auto fields = pieces(line, " \t");
      if (fields.empty() || style_only != (fields[0] == "FLAG")) continue;
      if (fields[0] == "PFX" || fields[0] == "SFX") {
        read_rule(fields, place(name, cursor.number()));
      } else {
        read_directive(fields);
      }
    }
  }
  if (rules_left_ > 0) {
    throw Error(name + " ends before all the rules of " + in_quotes(block_) +
                ". It may have been cut short.");
  }
}

void Affixes::read_directive(const std::vector<std::string_view>& fields) {
  const std::string_view keyword = fields[0];
  const std::string_view value = fields.size() > 1 ? fields[1] : "";
  const Flags flags = split_flags(value);
  const Flag flag = flags.empty() ? 0 : flags.front();
  if (keyword == "FLAG" && value == "long") style_ = FlagStyle::pair;
  if (keyword == "FLAG" && value == "num") style_ = FlagStyle::number;
  // The first AF line gives their number, which leaves the aliases counted from 1.
  if (keyword == "AF") aliases_.push_back(aliases_.empty() ? Flags() : flags);
  if (keyword == "NEEDAFFIX" || keyword == "PSEUDOROOT") needs_affix_ = flag;
  if (keyword == "ONLYINCOMPOUND") only_in_compound_ = flag;
  if (keyword == "FORBIDDENWORD") forbidden_ = flag;
  if (keyword == "CIRCUMFIX") circumfix_ = flag;
  full_strip_ |= keyword == "FULLSTRIP";
  makes_compounds_ |= is_one_of(keyword, {"COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDRULE"});
}

void Affixes::read_rule(const std::vector<std::string_view>& fields, const Message& where) {
  if (fields.size() < 4) throw Error(where + ": an affix rule needs at least four fields.");
  const std::string block = std::string(fields[0]) + " " + std::string(fields[1]);
  if (rules_left_ == 0 || block != block_) {
    block_ = block;
    block_combines_ = fields[2] == "Y";
    rules_left_ = number_in(fields[3]);
    return;
  }
  --rules_left_;
  const Flags flag = split_flags(fields[1]);
  if (flag.empty()) throw Error(where + ": an affix rule has no flag.");
  const std::size_t slash = std::min(fields[3].find('/'), fields[3].size());
  const auto unless_zero = [](std::string_view text) {
    return std::string(text == "0" ? "" : text);
  };
  (fields[0] == "PFX" ? prefixes_ : suffixes_)[flag.front()].push_back(
      {.combines = block_combines_,
       .strip = unless_zero(fields[2]),
       .add = unless_zero(fields[3].substr(0, slash)),
       .continuation = flags_of(fields[3].substr(std::min(slash + 1, fields[3].size()))),
       .condition = parse_condition(fields.size() > 4 ? fields[4] : ".")});
}

std::vector<Affixes::CharacterSet> Affixes::parse_condition(std::string_view text) {
  std::vector<CharacterSet> condition;
  while (!text.empty()) {
    CharacterSet& set = condition.emplace_back();
    const std::int32_t c = take_code_point(text);
    if (c == '.') {
      set.negated = true;
    } else if (c != '[') {
      set.members += static_cast<char32_t>(c);
    } else {
      set.negated = text.starts_with('^');
      if (set.negated) text.remove_prefix(1);
      while (!text.empty() && !text.starts_with(']')) {
        set.members += static_cast<char32_t>(take_code_point(text));
      }
      if (!text.empty()) text.remove_prefix(1);
    }
  }
  return condition;
}

Affixes::Flags Affixes::split_flags(std::string_view text) const {
  Flags flags;
  if (style_ == FlagStyle::number) {
    for_each_piece(text, ",", [&](auto piece) { flags.push_back(number_in(piece) + 1); });
    return flags;
  }
  while (!text.empty()) {
    auto flag = static_cast<Flag>(take_code_point(text));
    if (style_ == FlagStyle::pair && !text.empty()) {
      flag = flag << 16 ^ static_cast<Flag>(take_code_point(text));
    }
    flags.push_back(flag);
  }
  return flags;
}

Affixes::Flags Affixes::flags_of(std::string_view text) const {
  Flags flags;
  if (aliases_.empty()) {
    flags = split_flags(text);
  } else if (number_in(text) < aliases_.size()) {
    flags = aliases_[number_in(text)];
  }
  std::sort(flags.begin(), flags.end());
  flags.erase(std::unique(flags.begin(), flags.end()), flags.end());
  return flags;
}

bool Affixes::holds(const Flags& flags, Flag flag) {
  return flag != 0 && std::binary_search(flags.begin(), flags.end(), flag);
}

const std::vector<Affixes::Rule>& Affixes::rules_of(const RulesByFlag& rules, Flag flag) {
  static const std::vector<Rule> none;
  const auto found = rules.find(flag);
  return found == rules.end() ? none : found->second;
}

bool Affixes::fits(const Rule& rule, std::string_view word, bool at_end) const {
  if (at_end ? !word.ends_with(rule.strip) : !word.starts_with(rule.strip)) return false;
  if (word.size() == rule.strip.size() && !full_strip_) return false;
  for (std::size_t i = 0; i < rule.condition.size(); ++i) {
    if (word.empty()) return false;
    const CharacterSet& set = rule.condition[at_end ? rule.condition.size() - 1 - i : i];
    const auto c =
        static_cast<char32_t>(at_end ? take_last_code_point(word) : take_code_point(word));
    if ((set.members.find(c) == std::u32string::npos) != set.negated) return false;
  }
  return true;
}

bool Affixes::is_word(const Flags& stem, const Rule* prefix, const Form& form) const {
  const auto marked = [](const Rule* rule, Flag flag) {
    return rule != nullptr && holds(rule->continuation, flag);
  };
  if (prefix == nullptr && form.inner == nullptr) return !holds(stem, needs_affix_);
  bool has_real_affix = form.outer != nullptr;
  for (const Rule* rule : {prefix, form.inner, form.outer}) {
    if (marked(rule, only_in_compound_) || marked(rule, forbidden_)) return false;
    has_real_affix |= rule != nullptr && !marked(rule, needs_affix_);
  }
  const bool suffix_is_half = marked(form.inner, circumfix_) || marked(form.outer, circumfix_);
  return has_real_affix && (form.inner == nullptr || marked(prefix, circumfix_) == suffix_is_half);
}

void Affixes::add_prefixes(const Flags& stem, const Form& form,
                           const std::function<void(const std::string&)>& visit) const {
  Flags flags = stem;
  for (const Rule* suffix : {form.inner, form.outer}) {
    if (suffix == nullptr) continue;
    if (!suffix->combines) return;
    flags.insert(flags.end(), suffix->continuation.begin(), suffix->continuation.end());
  }
  for (const Flag flag : flags) {
    for (const Rule& prefix : rules_of(prefixes_, flag)) {
      if ((form.inner == nullptr || prefix.combines) && fits(prefix, form.text, false) &&
          is_word(stem, &prefix, form)) {
        visit(prefix.add + form.text.substr(prefix.strip.size()));
      }
    }
  }
}

void Affixes::expand(const std::string& stem, const Flags& flags,
                     const std::function<void(const std::string&)>& visit) const {
  if (holds(flags, only_in_compound_) || forbids(flags)) return;
  const auto for_each_suffix = [&](const std::string& word, const Flags& allowed, auto take) {
    for (const Flag flag : allowed) {
      for (const Rule& suffix : rules_of(suffixes_, flag)) {
        if (!fits(suffix, word, true)) continue;
        take(word.substr(0, word.size() - suffix.strip.size()) + suffix.add, suffix);
      }
    }
  };
  const auto offer = [&](const Form& form) {
    if (is_word(flags, nullptr, form)) visit(form.text);
    add_prefixes(flags, form, visit);
  };
  offer({stem});
  for_each_suffix(stem, flags, [&](const std::string& once, const Rule& inner) {
    offer({once, &inner});
    for_each_suffix(once, inner.continuation, [&](const std::string& twice, const Rule& outer) {
      offer({twice, &inner, &outer});
    });
  });
  // A prefix can itself allow suffixes that the stem alone does not take.
  for (const Flag flag : flags) {
    for (const Rule& prefix : rules_of(prefixes_, flag)) {
      if (!prefix.combines) continue;
      for_each_suffix(stem, prefix.continuation, [&](const std::string& word, const Rule& suffix) {
        if (suffix.combines && fits(prefix, word, false) &&
            is_word(flags, &prefix, {word, &suffix})) {
          visit(prefix.add + word.substr(prefix.strip.size()));
        }
      });
    }
  }
}

}  // namespace wordladder::detail
