// What a language is made from, and the words as they pass from one step to the next.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "wordladder/language.hpp"

namespace wordladder::maker {

// The arguments of `add_language`, which cmake/Languages.cmake explains.
class Recipe {
 public:
  explicit Recipe(const std::vector<std::string>& keys_and_values);

  // Empty if it was not given.
  [[nodiscard]] std::string operator[](const std::string& key) const;
  [[nodiscard]] const Folding& folding() const { return folding_; }

  // Returns `entry` as a player types it, or "" unless it is all letters. `keep_case` keeps its
  // capitals.
  [[nodiscard]] std::string typed(std::string_view entry, bool keep_case = false) const;

  // One of the language's own files in data/, without its comments. It may be absent.
  [[nodiscard]] std::string data_file(const std::string& name) const;

  // Visits the fields of each of its lines, and adds the file and line to an error.
  void for_each_line(const std::string& name,
                     const std::function<void(const std::vector<std::string>&)>& visit) const;

 private:
  std::map<std::string, std::string> values_;
  Folding folding_;
  mutable std::map<std::pair<std::int32_t, bool>, std::string> typed_characters_;
};

// Reads a file as UTF-8, converting from `otherwise` if it is not. SCOWL's own release is in
// Latin-1.
std::string content_of(const std::filesystem::path& path, std::string_view otherwise = "LATIN1");

inline constexpr unsigned kEverydayLevel = 35;
inline constexpr unsigned kWellKnown = 50;  // The last level of words that most adults know.
inline constexpr unsigned kStandardLevel = 70;
inline constexpr unsigned kLargeLevel = 80;

struct Word {
  unsigned level = kLargeLevel;
  std::string base;  // Empty if the word is itself a base.
  Mark mark = Mark::none;
  bool for_children = false;
  bool listed = true;  // If not, only its mark is kept, for users' own lists.
  bool is_dull = false;
  std::optional<Country> country{};  // The only one that spells it so.

  // The spellings that are typed as this word, usual one first. None if it is only written so.
  std::vector<std::string> written{};
};

using Words = std::unordered_map<std::string, Word>;

// Keys and values. Values of one key keep their order.
using Rows = std::vector<std::pair<std::string, std::string>>;

// The sources.
Words read_scowl(const Recipe& recipe);
Words read_counted_words(const Recipe& recipe);

// The corrections in data/, in the order in which they apply.
void correct_levels(const Recipe& recipe, Words& words);
void correct_bases(const Recipe& recipe, Words& words);
void follow_bases(Words& words);
void mark_words(const Recipe& recipe, Words& words);
void add_children(const Recipe& recipe, Words& words);
void add_traits(const Recipe& recipe, Words& words);

// A clue's word is given as it is written, so this settles its usual spelling too.
Rows read_clues(const Recipe& recipe, Words& words);

// The graphemes of phonics.txt, and the words that are built of them.
Rows align_sounds(const Recipe& recipe, const Words& words);

// English only. Meanings follow the bases, so they are asked for once those are corrected.
using Meanings = std::function<Rows(const Words&)>;
Meanings find_english_bases(const Recipe& recipe, Words& words);

// The parts of the file, without its tables. `compact` ones mix lengths, which compresses better.
using Parts = std::map<std::string, std::string>;
Parts parts_of(const Recipe& recipe, const Words& words, bool compact);

// The tables that follow from the words, and `others`. An empty one is left out.
Parts tables_of(const Words& words, std::map<std::string_view, Rows> others);

std::string language_file(const Parts& parts);

}  // namespace wordladder::maker
