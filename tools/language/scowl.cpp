// Takes English words and their levels from SCOWL, whose files are named KIND-words.SIZE.
#include <array>
#include <unordered_set>

#include "recipe.hpp"
#include "text/ascii.hpp"
#include "text/spelling.hpp"

namespace wordladder::maker {

namespace {

struct Kind {
  const char* name;
  // A variant has the size of the usual spelling, but fewer people know it.
  unsigned least_level;
  std::optional<Country> country;
};

// Canada and Australia mostly side with Britain, where they do not with America.
constexpr auto kKinds = std::to_array<Kind>({{"english", 0, std::nullopt},
                                             {"american", 0, Country::us},
                                             {"british", 0, Country::uk},
                                             {"british_z", 50, Country::uk},
                                             {"canadian", 50, Country::uk},
                                             {"australian", 50, Country::uk},
                                             {"variant_1", 50, Country::us},
                                             {"british_variant_1", 50, Country::uk},
                                             {"canadian_variant_1", 50, Country::uk},
                                             {"australian_variant_1", 50, Country::uk},
                                             {"variant_2", 60, Country::us},
                                             {"british_variant_2", 60, Country::uk},
                                             {"canadian_variant_2", 60, Country::uk},
                                             {"australian_variant_2", 60, Country::uk},
                                             {"variant_3", 80, Country::us}});

}  // namespace

Words read_scowl(const Recipe& recipe) {
  Words words;
  std::unordered_set<const Word*> usual;  // A variant cannot change the country of these.
  for (const auto& [kind, least_level, country] : kKinds) {
    for (const unsigned size : {10, 20, 35, 40, 50, 55, 60, 70, 80, 95}) {
      const std::string path = recipe["SCOWL"] + "/" + kind + "-words." + std::to_string(size);
      const unsigned level = std::max(size, least_level);
      const std::string entries = content_of(path);
      for (const std::string_view entry : detail::pieces(entries, "\n")) {
        // Accents go, as in word games: players type `cafe`.
        const std::string text =
            detail::spell(entry, {.keep_case = true, .ignore_accents = true}).text;
        if (text.empty() || !std::all_of(text.begin(), text.end(), detail::is_lower)) continue;
        Word& word =
            words.try_emplace(text, Word{.level = level, .country = country}).first->second;
        const bool is_usual = least_level == 0;
        if (level < word.level && is_usual) word.country = country;
        if (word.country != country && (is_usual ? level == word.level : !usual.contains(&word)))
          word.country.reset();
        if (is_usual) usual.insert(&word);
        word.level = std::min(word.level, level);
        // The last size is mostly junk, but a user's list may hold its slurs.
        word.listed = word.level <= kLargeLevel;
      }
    }
  }
  const std::string non_words = recipe.data_file("non-words.txt");
  for (const std::string_view word : detail::pieces(non_words, " \n"))
    words.erase(std::string(word));
  return words;
}

}  // namespace wordladder::maker
