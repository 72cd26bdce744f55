#include "language/clue_text.hpp"

#include <utf8proc.h>

#include <span>

#include "text/spelling.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::string_view kBlank = "___";

bool is_part_of_a_word(std::int32_t code_point) {
  const utf8proc_category_t category = utf8proc_category(code_point);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

// `word`, its base, and what either may be derived from, as `sunny` is from `sun`.
std::vector<std::string> roots_of(const std::string& word, const Language& language) {
  constexpr std::size_t kShortestStem = 3;
  std::vector<std::string> roots{word};
  if (std::string base = language.base_of(word); !base.empty()) roots.push_back(std::move(base));
  for (const std::string& whole : std::vector(roots)) {
    for (const std::string_view ending : {"s", "es", "ed", "ing", "er", "or", "est", "y", "ly",
                                          "ful", "en", "ness", "ish", "ion", "al", "ment"}) {
      if (!whole.ends_with(ending) || whole.size() + 1 < ending.size() + kShortestStem) continue;
      const std::string stem = whole.substr(0, whole.size() - ending.size());
      const std::string shorter = stem.substr(0, stem.size() - 1);
      roots.push_back(stem + "e");
      if (stem.size() >= kShortestStem) roots.push_back(stem);
      if (stem.back() == shorter.back() && shorter.size() >= kShortestStem)
        roots.push_back(shorter);
      if (stem.back() == 'i') roots.push_back(shorter + "y");
    }
  }
  std::erase_if(roots, [&](auto& root) { return root != word && is_one_of(root, {"the", "for"}); });
  return roots;
}

// Returns where `part` stands in the compound `word`, or `kNowhere`. `cat` is a part of `wildcat`,
// but `ear` is not a part of `hear`.
std::size_t find_in_compound(std::string_view word, std::string_view part) {
  constexpr std::size_t kShortWord = 3;
  if (part.size() > kShortWord) return word.find(part);
  if (part.size() < kShortWord || word.size() < 2 * kShortWord) return kNowhere;
  if (word.starts_with(part)) return 0;
  return word.ends_with(part) ? word.size() - part.size() : kNowhere;
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (const char* start = text.data(); !text.empty();) {
    const char* at = text.data();
    const bool goes_on = is_part_of_a_word(take_code_point(text));
    const char* end = goes_on ? text.data() : at;
    if ((!goes_on || text.empty()) && end > start) words.emplace_back(start, end - start);
    if (!goes_on) start = text.data();
  }
  return words;
}

std::string with_blanks(std::string_view text, const std::string& answer, const Language& language,
                        const Folding& folding) {
  const Folding caseless{.ignore_accents = folding.ignore_accents,
                         .turkish_case = folding.turkish_case,
                         .keep_letters = folding.keep_letters};
  std::vector<std::string> parts;  // An answer may be a phrase.
  std::vector<std::string> roots;
  for (const std::string_view word : words_in(answer)) {
    const std::string part = parts.emplace_back(spell(word, caseless).text);
    const std::vector<std::string> own = roots_of(part, language);
    roots.insert(roots.end(), own.begin(), own.end());
    if (std::string base = language.base_of(part); !base.empty()) parts.push_back(std::move(base));
  }
  std::string result;
  for (const std::string_view word : words_in(text)) {
    result.append(text.data(), word.data());
    text.remove_prefix(word.data() + word.size() - text.data());
    const std::string folded = spell(word, caseless).text;
    const std::vector<std::string> own = roots_of(folded, language);
    if (std::find_first_of(own.begin(), own.end(), roots.begin(), roots.end()) != own.end()) {
      result += kBlank;
      continue;
    }
    std::string hidden = folded;
    for (const std::string& part : parts) {
      for (std::size_t at = 0; (at = find_in_compound(hidden, part)) != kNowhere;)
        hidden.replace(at, part.size(), kBlank);
    }
    result += hidden == folded ? word : hidden;
  }
  return result.append(text);
}

std::string shortened(std::string_view text, std::size_t most_words) {
  const std::vector<std::string_view> words = pieces(text, " ");
  std::size_t kept = std::min(words.size(), most_words);
  const auto is_whole = [&](std::size_t count) {
    return count == words.size() ||
           (has(";.", words[count - 1].back()) && words[count - 1] != "e.g.");
  };
  while (kept > 1 && !is_whole(kept)) --kept;
  const bool is_cut = kept < 2 && words.size() > most_words;
  std::string phrase = joined(std::span(words).first(is_cut ? most_words : kept), " ");
  phrase.erase(phrase.find_last_not_of(",;:. ") + 1);
  return is_cut ? phrase + "…" : phrase;
}

std::string capitalised(std::string_view text) {
  if (text.empty() || !is_utf8(text)) return std::string(text);
  std::string result;
  append_code_point(result, utf8proc_totitle(take_code_point(text)));
  return result.append(text);
}

}  // namespace wordladder::detail
