// Applies a language's own files in data/. docs/languages.md gives their form.
#include <unordered_set>

#include "recipe.hpp"
#include "text/word_patterns.hpp"
#include "words/rarity.hpp"

namespace wordladder::maker {
namespace {

const std::string& as_typed(const Recipe& recipe, const std::string& word) {
  if (recipe.typed(word) != word) throw Error(in_quotes(word) + " is not as a player types it.");
  return word;
}

Word& listed_word(Words& words, const std::string& text) {
  const auto found = words.find(text);
  if (found == words.end() || !found->second.listed)
    throw Error(in_quotes(text) + " is not in the list. Add it to levels.txt.");
  return found->second;
}

void make_usual(const Recipe& recipe, const std::string& spelling, Words& words) {
  const std::string typed = recipe.typed(spelling);
  if (typed.empty()) throw Error(in_quotes(spelling) + " is not all letters.");
  std::vector<std::string>& written = listed_word(words, typed).written;
  if (written.empty() && spelling == typed) return;
  std::erase(written, spelling);
  written.insert(written.begin(), spelling);
}

// Visits the words that a file of patterns names, and their inflections.
void for_each_match(const Recipe& recipe, const std::string& name, Words& words,
                    const std::function<void(Word&)>& visit) {
  std::string wanted;
  std::unordered_set<std::string> spared;
  recipe.for_each_line(name, [&](const std::vector<std::string>& entries) {
    for (const std::string& entry : entries) {
      std::string letters = entry;
      std::erase_if(letters, [](char c) { return c == '*' || c == '!'; });
      as_typed(recipe, letters);
      if (entry.starts_with('!')) {
        spared.insert(letters);
      } else {
        wanted += entry + " ";
      }
      if (entry == letters) words.try_emplace(entry, Word{.listed = false});
    }
  });
  const detail::WordPatterns patterns(wanted);
  std::unordered_set<std::string_view> matched;
  for (const auto& [text, word] : words) {
    if (patterns.matches(text) && !spared.contains(text)) matched.insert(text);
  }
  for (auto& [text, word] : words) {
    if (matched.contains(text) || (matched.contains(word.base) && !spared.contains(text)))
      visit(word);
  }
}

}  // namespace

void correct_levels(const Recipe& recipe, Words& words) {
  std::unordered_set<std::string> seen;
  recipe.for_each_line("levels.txt", [&](const std::vector<std::string>& fields) {
    const unsigned level =
        detail::all_digits(fields[0]) && fields[0].size() == 2 ? std::stoi(fields[0]) : 0;
    if (level < 10 || level > kLargeLevel)
      throw Error("a line must start with a level from 10 to 80.");
    for (std::size_t i = 1; i < fields.size(); ++i) {
      if (!seen.insert(fields[i]).second) throw Error(in_quotes(fields[i]) + " is rated twice.");
      Word& word = words[as_typed(recipe, fields[i])];
      word.level = level;
      word.listed = true;
    }
  });
}

void correct_bases(const Recipe& recipe, Words& words) {
  recipe.for_each_line("bases.txt", [&](const std::vector<std::string>& fields) {
    const std::string base = fields[0] == "=" ? "" : fields[0];
    if (!base.empty()) listed_word(words, base).base.clear();
    for (std::size_t i = 1; i < fields.size(); ++i) listed_word(words, fields[i]).base = base;
  });
}

// Hunspell may take a form for a stem: `gingst` leads to `ging`, and only that to `gehen`.
void follow_bases(Words& words) {
  Words resolved;
  for (const auto& [text, word] : words) {
    std::string base = word.base;
    for (int hops = 0; !base.empty(); ++hops) {
      const auto next = words.find(base);
      if (next == words.end() || hops > 3) base.clear();
      if (base.empty() || next->second.base.empty()) break;
      base = next->second.base;
    }
    if (base != word.base) resolved[text].base = base;
  }
  for (const auto& [text, word] : resolved) words[text].base = word.base;
}

void mark_words(const Recipe& recipe, Words& words) {
  for_each_match(recipe, "unsuitable.txt", words, [](Word& word) { word.mark = Mark::unsuitable; });
  for_each_match(recipe, "offensive.txt", words, [](Word& word) {
    word.mark = Mark::offensive;
    word.level = std::max(word.level, kStandardLevel);
  });
  for_each_match(recipe, "banned.txt", words, [](Word& word) {
    word.mark = Mark::offensive;
    word.listed = false;
  });
  for (auto& [text, word] : words) {
    if (!word.base.empty() && !words.at(word.base).listed) word.base.clear();
  }
}

void add_children(const Recipe& recipe, Words& words) {
  recipe.for_each_line("children.txt", [&](const std::vector<std::string>& entries) {
    for (const std::string& entry : entries) {
      Word& word = listed_word(words, entry);
      if (word.mark != Mark::none) throw Error(in_quotes(entry) + " is marked.");
      word.for_children = true;
      // What a child reads, everyone knows well.
      word.level = std::min(word.level, detail::level_of(detail::kCommonest));
    }
  });
}

void add_traits(const Recipe& recipe, Words& words) {
  for_each_match(recipe, "dull.txt", words, [](Word& word) { word.is_dull = true; });
  recipe.for_each_line("countries.txt", [&](const std::vector<std::string>& fields) {
    const auto country =
        fields[0] == "both" ? std::nullopt : std::optional(parse_country(fields[0]));
    for (std::size_t i = 1; i < fields.size(); ++i) listed_word(words, fields[i]).country = country;
  });
  recipe.for_each_line("written.txt", [&](const std::vector<std::string>& entries) {
    for (const std::string& entry : entries) make_usual(recipe, entry, words);
  });
}

Rows read_clues(const Recipe& recipe, Words& words) {
  Rows clues;
  std::unordered_set<std::string> seen;
  recipe.for_each_line("clues.txt", [&](const std::vector<std::string>& fields) {
    if (fields.size() < 2) throw Error("a line needs a word of the list, and its clue.");
    const std::string typed = recipe.typed(fields[0]);
    if (!seen.insert(typed).second) throw Error(in_quotes(typed) + " has a clue already.");
    make_usual(recipe, fields[0], words);
    clues.emplace_back(typed, detail::joined(std::span(fields).subspan(1), " "));
  });
  return clues;
}

}  // namespace wordladder::maker
