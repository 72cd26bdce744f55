// Finds the base and the meanings of each English word, from WordNet and the rules of inflection.
#include <array>
#include <memory>
#include <unordered_set>

#include "language/format.hpp"
#include "recipe.hpp"
#include "text/ascii.hpp"
#include "wordnet.hpp"

namespace wordladder::maker {
namespace {

using detail::has;
using detail::is_one_of;

bool is_vowel(char c) { return has("aeiou", c); }

// Whether the last letter of a word of one syllable doubles: `hop` makes `hopped`, never `hoped`.
bool must_double(std::string_view base) {
  const std::size_t vowel = base.find_first_of("aeiou", base.starts_with("qu") ? 2 : 0);
  return vowel != base.npos && vowel + 2 == base.size() && !has("aeiouwxy", base.back());
}

// The bases that would give `word` if they took the ending regularly, likeliest first.
std::vector<std::string> without_ending(const std::string& word, std::string_view ending) {
  if (word.size() < ending.size() + 2 || !word.ends_with(ending)) return {};
  const std::string stem = word.substr(0, word.size() - ending.size());
  const std::string shorter = stem.substr(0, stem.size() - 1);
  std::vector<std::string> bases;
  if (ending == "s") {
    if (!stem.ends_with('s')) bases.push_back(stem);
    const bool hisses = shorter.ends_with("ch") || shorter.ends_with("sh");
    if (stem.ends_with('e') && (hisses || has("sxzo", shorter.back()))) bases.push_back(shorter);
    if (stem.ends_with("ie")) bases.push_back(stem.substr(0, stem.size() - 2) + "y");
    return bases;
  }
  if (ending == "men") return {stem + "man"};
  if (ending != "ing" || !stem.ends_with('e')) bases.push_back(stem + "e");
  if (!must_double(stem) && (ending == "ing" || !stem.ends_with('e'))) bases.push_back(stem);
  if (stem.back() == shorter.back() && !is_vowel(stem.back())) bases.push_back(shorter);
  if (stem.ends_with('i') && ending != "ing") bases.push_back(shorter + "y");
  return bases;
}

constexpr std::array<std::pair<const char*, const char*>, 7> kEndings{{{"s", "noun"},
                                                                       {"s", "verb"},
                                                                       {"men", "noun"},
                                                                       {"ed", "verb"},
                                                                       {"ing", "verb"},
                                                                       {"er", "adjective"},
                                                                       {"est", "adjective"}}};

class English {
 public:
  explicit English(const Recipe& recipe) : net_(recipe["WORDNET"]) {
    recipe.for_each_line("unsuitable-senses.txt", [&](const std::vector<std::string>& fields) {
      unsuitable_signs_.push_back(" " + detail::joined(fields, " "));
    });
    std::unordered_map<std::string, std::size_t> written;
    recipe.for_each_line("meanings.txt", [&](const std::vector<std::string>& fields) {
      if (fields.size() < 3 ||
          !is_one_of(fields[1], {"noun", "verb", "adjective", "adverb", "pronoun", "preposition",
                                 "conjunction", "determiner", "interjection"}))
        throw Error("a line needs a word, a part of speech and a definition.");
      // They come before WordNet's, and count as common.
      std::vector<Sense>& senses = net_.senses[fields[0]];
      if (senses.empty()) beyond_wordnet_.insert(fields[0]);
      const std::string text = detail::joined(std::span(fields).subspan(2), " ");
      const unsigned count = senses.empty() ? 1 : std::max(senses.front().count, 1U);
      senses.insert(senses.begin() + static_cast<int>(written[fields[0]]++),
                    {fields[1], text, count});
    });
  }

  // Empty if `word` is a base.
  [[nodiscard]] std::string base_of(const std::string& word, const Words& words) const {
    const std::vector<Reading> readings = readings_of(word, words);
    const bool has_own_senses = net_.senses.contains(word);
    if (readings.empty()) return has_own_senses ? "" : guessed_base(word, words);
    const auto& [base, part] = readings.front();
    if (!has_own_senses) return base;
    // `baked` and `taller` are still forms where WordNet lists them as adjectives.
    const unsigned own = std::max(weight(word, "noun"), weight(word, "verb"));
    if (part == "adjective" || part == "adverb") return own == 0 ? base : "";
    const unsigned inflected = weight(base, part);
    if (word.ends_with('s') || word.ends_with("ed")) return own <= inflected ? base : "";
    // A base's count is shared among its forms, of which `building` or `saw` is only one.
    constexpr unsigned kForms = 8;
    return own <= 1 || own * kForms <= inflected ? base : "";
  }

  void add_meanings(const std::string& word, const Words& words, Rows& rows) const {
    const std::string& base = words.at(word).base;
    std::vector<Reading> readings = readings_of(word, words);
    const auto is_of_base = [&](const Reading& reading) { return reading.base == base; };
    // If no rule leads to the word's base, the word takes all of that base's senses.
    if (std::none_of(readings.begin(), readings.end(), is_of_base)) {
      for (const Sense& sense : senses_of(base)) add_new({base, sense.part_of_speech}, readings);
    }
    // The base's own order of parts of speech holds for its forms: `bears` is first a noun.
    const auto place = [&](const Reading& reading) {
      const std::span<const Sense> senses = senses_of(base);
      return std::find_if(senses.begin(), senses.end(),
                          [&](const Sense& sense) {
                            return is_of_base(reading) &&
                                   sense.part_of_speech == reading.part_of_speech;
                          }) -
             senses.begin();
    };
    std::stable_sort(readings.begin(), readings.end(),
                     [&](const Reading& a, const Reading& b) { return place(a) < place(b); });
    const auto refer = [&](bool to_base) {
      for (const Reading& reading : readings) {
        if (is_of_base(reading) == to_base)
          rows.emplace_back(word,
                            reading.part_of_speech + '\t' + detail::kSensesOfBase + reading.base);
      }
    };
    refer(true);
    for (const Sense& sense : senses_of(word)) {
      const char kind = detail::kind_of_sense(mark_of(sense));
      rows.emplace_back(word, sense.part_of_speech + '\t' + kind + sense.text);
    }
    // A rule can fit by chance, as `numb` and `-er` do `number`. Only irregular forms and plurals
    // are trusted beside a word's own senses.
    if (!base.empty() || !net_.senses.contains(word) || net_.irregular.contains(word) ||
        word.ends_with("ing") || word.ends_with("ed"))
      refer(false);
  }

 private:
  static void add_new(const Reading& reading, std::vector<Reading>& readings) {
    if (std::find(readings.begin(), readings.end(), reading) == readings.end())
      readings.push_back(reading);
  }

  [[nodiscard]] Mark mark_of(const Sense& sense) const {
    if (sense.offensive) return Mark::offensive;
    const auto starts_a_word = [text = " " + sense.text](auto& sign) { return has(text, sign); };
    return std::any_of(unsuitable_signs_.begin(), unsuitable_signs_.end(), starts_a_word)
               ? Mark::unsuitable
               : Mark::none;
  }

  [[nodiscard]] std::span<const Sense> senses_of(const std::string& word) const {
    const auto found = net_.senses.find(word);
    return found == net_.senses.end() ? std::span<const Sense>() : found->second;
  }

  // 0 if the word is never that part of speech. Otherwise 1, and more the commoner it is.
  [[nodiscard]] unsigned weight(const std::string& word, std::string_view part) const {
    unsigned total = 0;
    for (const Sense& sense : senses_of(word)) {
      if (sense.part_of_speech == part) total = std::max(total, 1U) + sense.count;
    }
    return total;
  }

  // The ways to read `word` as an inflected form, commonest first.
  [[nodiscard]] std::vector<Reading> readings_of(const std::string& word,
                                                 const Words& words) const {
    std::vector<Reading> readings;
    std::vector<std::string_view> settled;  // Parts of speech in which no rule applies.
    const auto add = [&](const Reading& reading) {
      const auto base = words.find(reading.base);
      const bool fits = reading.base != word && base != words.end() && base->second.listed &&
                        weight(reading.base, reading.part_of_speech) > 0;
      if (fits) add_new(reading, readings);
      return fits;
    };
    if (const auto irregular = net_.irregular.find(word); irregular != net_.irregular.end()) {
      for (const Reading& reading : irregular->second) {
        add(reading);
        if (reading.base == word) settled.emplace_back(reading.part_of_speech);
      }
    }
    for (const auto& [ending, part] : kEndings) {
      if (std::find(settled.begin(), settled.end(), part) != settled.end()) continue;
      for (const std::string& base : without_ending(word, ending)) add({base, part});
    }
    // An obscure word can fit by chance, as `rathe` and `-er` do `rather`, so it is a last resort.
    const auto is_obscure = [&](const Reading& reading) {
      return beyond_wordnet_.contains(reading.base) && words.at(reading.base).level > kWellKnown;
    };
    if (net_.senses.contains(word) || !std::all_of(readings.begin(), readings.end(), is_obscure))
      std::erase_if(readings, is_obscure);
    std::stable_sort(readings.begin(), readings.end(), [&](const Reading& a, const Reading& b) {
      return weight(a.base, a.part_of_speech) > weight(b.base, b.part_of_speech);
    });
    return readings;
  }

  // Guesses by spelling alone, for a word that WordNet lacks. `-er` is not tried, since it makes
  // more often a noun than a comparative.
  static std::string guessed_base(const std::string& word, const Words& words) {
    for (const char* ending : {"s", "men", "ed", "ing", "est"}) {
      for (const std::string& base : without_ending(word, ending)) {
        const auto found = words.find(base);
        if (base.size() > 2 && found != words.end() && found->second.listed &&
            found->second.level <= std::max(words.at(word).level, kWellKnown))
          return base;
      }
    }
    return {};
  }

  WordNet net_;
  std::unordered_set<std::string> beyond_wordnet_;  // Words with only written senses.
  std::vector<std::string> unsuitable_signs_;       // Each starts with a space.
};

}  // namespace

Meanings find_english_bases(const Recipe& recipe, Words& words) {
  const auto english = std::make_shared<const English>(recipe);
  for (auto& [text, word] : words) word.base = english->base_of(text, words);
  return [english](const Words& corrected) {
    Rows rows;
    for (const auto& [text, word] : corrected) {
      if (word.listed) english->add_meanings(text, corrected, rows);
    }
    return rows;
  };
}

}  // namespace wordladder::maker
