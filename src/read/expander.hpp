// Makes the forms of a Hunspell stem.
//
// A stem of Hungarian or Korean has thousands of forms, nearly all longer than a query needs. So
// each affix knows the least that it can add to a word's letters, and each class of affixes is
// sorted by that. Expanding stops at the first that must pass the wanted length.
#pragma once

#include <set>

#include "read/affixes.hpp"
#include "read/rows.hpp"
#include "text/spelling.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

inline constexpr int kAnyLength = 1 << 24;

// Turns the dictionary's inner spelling into the one that people type.
class Respelling {
 public:
  Respelling(const Affixes& affixes, const Folding& folding)
      : folding_(folding), table_(affixes.output_conversions) {
    // Some dictionaries convert `ij` to a ligature, and do not say how to convert it back.
    for (const auto& [typed, inner] : affixes.input_conversions) {
      if (is_ligature_of(inner, typed)) table_.emplace(inner, typed);
    }
    for (const auto& [inner, typed] : table_) {
      sizes_[static_cast<std::uint8_t>(inner[0])].insert(inner.size());
      // What a conversion takes may merge into its first character.
      std::string_view rest = inner;
      const int first = std::min(least(typed), least(inner));
      int& own = least_[take_code_point(rest)];
      for (own = std::min(own, first); !rest.empty();) least_[take_code_point(rest)] = 0;
    }
  }

  // The result lasts until the next call.
  std::string_view operator()(std::string_view word) {
    if (table_.empty()) return word;
    for (result_.clear(); !word.empty();) {
      auto match = table_.end();
      for (const std::size_t size : sizes_[static_cast<std::uint8_t>(word[0])]) {
        if ((match = table_.find(word.substr(0, size))) != table_.end()) break;
      }
      result_ += match == table_.end() ? word.substr(0, 1) : match->second;
      word.remove_prefix(match == table_.end() ? 1 : match->first.size());
    }
    return result_;
  }

  // The least that `text` adds to the letters of a word.
  int least(std::string_view text) {
    int sum = 0;
    while (!text.empty()) {
      const std::int32_t c = take_code_point(text);
      const auto [known, is_new] = least_.try_emplace(c);
      if (is_new && c != kInvalidCodePoint) known->second = least_letters(c, folding_);
      sum += known->second;
    }
    return sum;
  }

 private:
  const Folding& folding_;
  Affixes::Conversions table_;
  std::array<std::set<std::size_t, std::greater<>>, 256> sizes_;  // Of its keys, by first byte.
  std::unordered_map<std::int32_t, int> least_;
  std::string result_;
};

inline bool holds(const Flags& flags, char32_t flag) {
  return flag != 0 && flags.find(flag) != kNowhere;
}

class Expander {
 public:
  // The affixes that made a form. Any may be null.
  struct Affixed {
    const Affix* single = nullptr;
    const Affix* inner = nullptr;
    const Affix* outer = nullptr;

    [[nodiscard]] bool any() const { return single != nullptr || inner != nullptr; }
  };
  using Visit = std::function<void(const std::string& word, const Affixed&)>;

  Expander(Affixes& affixes, Respelling& spelling) : rules_(affixes) {
    // By class. No affix need be taken, so at most 0.
    std::unordered_map<std::size_t, int> least;
    for (std::size_t key = 0; key < affixes.classes.size(); ++key) {
      for (Affix& affix : affixes.classes[key]) {
        affix.reach = affix.growth = spelling.least(affix.add) - spelling.least(affix.strip);
        least[key] = std::min(least[key], affix.growth);
      }
      slack_[key % 2] = std::min(slack_[key % 2], least[key]);
    }
    for (std::size_t key = 0; key < affixes.classes.size(); ++key) {
      std::vector<Affix>& members = affixes.classes[key];
      for (Affix& affix : members) {
        for (const char32_t next : affix.continuation)
          affix.reach = std::min(affix.reach, affix.growth + least[2ULL * next + kTwofold]);
        least_reach_[key % 2] = std::min(least_reach_[key % 2], affix.reach);
      }
      std::sort(members.begin(), members.end(), [](auto& a, auto& b) { return a.reach < b.reach; });
    }
  }

  // Whether any form of a stem could fit, if it may grow by `room` letters.
  [[nodiscard]] bool may_fit(int room) const {
    return 2 * slack_[kTwofold] + slack_[kSingle] <= room;
  }

  // Visits those forms, and perhaps a few longer ones.
  void expand(const std::string& stem, const Flags& flags, int room, const Visit& visit) const {
    grow({flags, visit}, stem, flags, room);
    // A prefix can itself allow suffixes that the stem alone does not take.
    for_each_affix(kSingle, flags, room - slack_[kTwofold], [&](const Affix& affix) {
      if (affix.combines && !affix.continuation.empty())
        grow({flags, visit, &affix}, stem, affix.continuation, room - affix.growth);
    });
  }

 private:
  enum End { kSingle, kTwofold };

  // A stem's affixes so far. `single` goes on last, even where it was chosen first.
  struct Form {
    const Flags& stem;
    const Visit& visit;
    const Affix* single = nullptr;
    const Affix* inner = nullptr;
    const Affix* outer = nullptr;
  };

  template <class Take>
  void for_each_affix(End end, const Flags& flags, int room, Take take) const {
    if (room < least_reach_[end]) return;
    for (const char32_t flag : flags) {
      const std::size_t key = 2ULL * flag + end;
      if (key >= rules_.classes.size()) continue;
      for (const Affix& affix : rules_.classes[key]) {
        if (affix.reach > room) break;
        take(affix);
      }
    }
  }

  // Visits `text`, with and without an affix at the single end, and then grows it by `flags`.
  void grow(const Form& form, const std::string& text, const Flags& flags, int room) const {
    std::string longer;
    const auto finish = [&](const Affix& single) {
      if (single.put_on(text, rules_.may_strip_all, longer) && is_word(form, &single))
        form.visit(longer, {&single, form.inner, form.outer});
    };
    if (form.single != nullptr && form.inner != nullptr && room >= 0) finish(*form.single);
    if (form.single == nullptr) {
      if (room >= 0 && is_word(form, nullptr)) form.visit(text, {nullptr, form.inner, form.outer});
      for_each_affix(kSingle, form.stem, room, finish);
      if (form.inner != nullptr) for_each_affix(kSingle, form.inner->continuation, room, finish);
      if (form.outer != nullptr) for_each_affix(kSingle, form.outer->continuation, room, finish);
    }
    if (form.outer != nullptr) return;
    for_each_affix(kTwofold, flags, room - slack_[kSingle], [&](const Affix& affix) {
      Form next = form;
      (form.inner == nullptr ? next.inner : next.outer) = &affix;
      if (affix.put_on(text, rules_.may_strip_all, longer))
        grow(next, longer, affix.continuation, room - affix.growth);
    });
  }

  [[nodiscard]] bool is_word(const Form& form, const Affix* single) const {
    const auto marked = [](const Affix* affix, char32_t flag) {
      return affix != nullptr && holds(affix->continuation, flag);
    };
    if (single == nullptr && form.inner == nullptr) return !holds(form.stem, rules_.needs_affix);
    bool has_real_affix = form.outer != nullptr;
    for (const Affix* affix : {single, form.inner, form.outer}) {
      if (marked(affix, rules_.only_in_compound) || marked(affix, rules_.forbidden)) return false;
      if (single != nullptr && form.inner != nullptr && affix != nullptr && !affix->combines)
        return false;
      has_real_affix |= affix != nullptr && !marked(affix, rules_.needs_affix);
    }
    const bool is_half =
        marked(form.inner, rules_.circumfix) || marked(form.outer, rules_.circumfix);
    return has_real_affix && (form.inner == nullptr || marked(single, rules_.circumfix) == is_half);
  }

  const Affixes& rules_;
  std::array<int, 2> least_reach_{kAnyLength, kAnyLength};
  std::array<int, 2> slack_{};  // The least growth at each end.
};

// Returns the word, and what follows its slash.
inline std::pair<std::string, std::string_view> split_entry(std::string_view line) {
  // A tab, or a field such as ` po:noun`, starts the notes on morphology.
  line = line.substr(0, line.find('\t'));
  for (auto at = line.find(':', 3); at != kNowhere; at = line.find(':', at + 1)) {
    if (line[at - 3] == ' ') line = line.substr(0, at - 3);
  }
  line = trim(line);
  std::string word;
  for (std::size_t at = 0; (at = line.find('/', word.empty() ? 1 : 0)) != kNowhere;) {
    const bool escaped = at > 0 && line[at - 1] == '\\';
    word += line.substr(0, at - escaped);
    line.remove_prefix(at + 1);
    if (!escaped) return {word, line.substr(0, line.find(' '))};
    word += '/';
  }
  return {word.append(line), ""};
}

// A line of a `.dic` file.
struct Stem {
  std::string_view line;
  std::string text;
  Flags flags;
  bool is_forbidden = false;
};

// Calls `take(stem, form, affixed, is_allowed)` for each form in a `.dic` file. `room_for(stem)`
// says by how many letters a stem may grow, and `wants(stem)`, once it has its flags, whether it is
// to.
void for_each_form(std::string_view file, Affixes& affixes, const Expander& expander, auto room_for,
                   auto wants, auto take) {
  // Forbidden stems come first. Their forms are forbidden too, unless they are listed themselves.
  std::unordered_map<std::string, bool> forbidden;  // Whether it is a stem.
  for (const bool forbidding : {true, false}) {
    bool counted = false;
    for (RowCursor cursor(forbidding && affixes.forbidden == 0 ? "" : file); cursor.next();) {
      const std::string_view line = cursor.row;
      if (trim(line).empty() || has("#\t/", line[0])) continue;
      if (!std::exchange(counted, true) && is_digit(trim(line)[0])) continue;
      const auto [word, flag_text] = split_entry(line);
      Stem stem{line, affixes.cleaned(word), {}, forbidding};
      const int room = room_for(stem);
      if (!expander.may_fit(room)) continue;
      stem.flags = affixes.flags_of(flag_text);
      if (holds(stem.flags, affixes.forbidden) != forbidding || !wants(stem)) continue;
      if (forbidding) forbidden[stem.text] = true;
      if (holds(stem.flags, affixes.only_in_compound)) continue;
      expander.expand(
          stem.text, stem.flags, room, [&](auto& form, const Expander::Affixed& affixed) {
            const auto known =
                forbidding ? forbidden.emplace(form, false).first : forbidden.find(form);
            take(stem, form, affixed,
                 known == forbidden.end() || !(forbidding || affixed.any() || known->second));
          });
    }
  }
}

}  // namespace wordladder::detail
