// Words that belong together, from a language's themes.txt or from a user's list.
#pragma once

#include <unordered_map>

#include "dictionary/dictionary.hpp"
#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

struct ThemeText : Theme {
  bool ordered = false;  // A group's words go in the order given, as a compound's halves do.
  std::vector<std::vector<std::string>> groups;
  std::vector<std::string> near_names{};
};

// In the file's order. A list whose language is not known is taken to be English.
std::vector<ThemeText> read_themes(std::string_view language);

// A near name, such as `halloween` for `spooky`, finds the theme too, and adds a note. Throws
// `Error`, which lists the themes, if there is none.
ThemeText theme_named(std::string_view name, std::string_view language,
                      std::vector<Message>& notes);

// A theme's listed words, and which of them may be the ends of one puzzle.
class RelatedWords {
 public:
  RelatedWords(const ThemeText& theme, const Lexicon& words);

  [[nodiscard]] const std::vector<WordId>& words() const { return words_; }  // Ascending.
  [[nodiscard]] bool holds(WordId id) const { return places_.contains(id); }
  [[nodiscard]] bool are_related(WordId from, WordId to) const;

 private:
  struct Place {
    std::size_t group;
    std::size_t position;
  };

  bool ordered_;
  std::vector<WordId> words_;
  std::unordered_map<WordId, std::vector<Place>> places_;
};

}  // namespace wordladder::detail
