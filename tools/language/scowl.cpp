// Takes English words and their levels from SCOWL, whose files are named KIND-words.SIZE.
#include <array>

#include "recipe.hpp"
#include "text/ascii.hpp"
#include "text/spelling.hpp"

namespace wordladder::maker {

Words read_scowl(const Recipe& recipe) {
  // A variant has the size of the usual spelling, but fewer people know it. So each kind has a
  // least level.
  constexpr std::array<std::pair<const char*, unsigned>, 15> kKinds{{{"english", 0},
                                                                     {"american", 0},
                                                                     {"british", 0},
                                                                     {"british_z", 50},
                                                                     {"canadian", 50},
                                                                     {"australian", 50},
                                                                     {"variant_1", 50},
                                                                     {"british_variant_1", 50},
                                                                     {"canadian_variant_1", 50},
                                                                     {"australian_variant_1", 50},
                                                                     {"variant_2", 60},
                                                                     {"british_variant_2", 60},
                                                                     {"canadian_variant_2", 60},
                                                                     {"australian_variant_2", 60},
                                                                     {"variant_3", 80}}};
  Words words;
  for (const auto& [kind, least_level] : kKinds) {
    for (const unsigned size : {10, 20, 35, 40, 50, 55, 60, 70, 80, 95}) {
      const std::string path = recipe["SCOWL"] + "/" + kind + "-words." + std::to_string(size);
      const unsigned level = std::max(size, least_level);
      detail::for_each_piece(content_of(path), "\n", [&](std::string_view entry) {
        // Accents go, as in word games: players type `cafe`.
        const std::string text =
            detail::spell(entry, {.keep_case = true, .ignore_accents = true}).text;
        if (text.empty() || !std::all_of(text.begin(), text.end(), detail::is_lower)) return;
        Word& word = words.try_emplace(text, Word{level}).first->second;
        word.level = std::min(word.level, level);
        // The last size is mostly junk, but a user's list may hold its slurs.
        word.listed = word.level <= kLargeLevel;
      });
    }
  }
  const std::string non_words = recipe.data_file("non-words.txt");
  for (const std::string_view word : detail::pieces(non_words, " \n"))
    words.erase(std::string(word));
  return words;
}

}  // namespace wordladder::maker
