// The rules of a Hunspell `.aff` file, as hunspell(5) describes them.
#pragma once

#include <unordered_map>

#include "read/input.hpp"

namespace wordladder::detail {

using Flags = std::u32string;

struct Affix {
  bool is_prefix = false;
  bool combines = false;  // Whether it can go with an affix at the other end.
  std::string_view strip;
  std::string add;
  std::string_view condition;
  Flags continuation;

  // The fewest letters that the affix adds to a word. `growth` is for the affix alone, and `reach`
  // allows for a second affix after it.
  int growth = 0;
  int reach = 0;

  // `word` with this affix, unless it fails the condition or lacks what is to be stripped.
  [[nodiscard]] bool put_on(std::string_view word, bool may_strip_all, std::string& result) const;
};

struct Affixes {
  using Conversions = std::unordered_map<std::string_view, std::string_view>;

  // `file` must outlive it.
  explicit Affixes(const Input& file);

  // Reads the flags after a slash.
  [[nodiscard]] Flags flags_of(std::string_view text);

  // Without the characters of IGNORE.
  [[nodiscard]] std::string cleaned(std::string_view text) const;

  // A word takes up to two affixes at one end, the suffixes unless the file says COMPLEXPREFIXES,
  // and one at the other. A class is known by its flag times two, plus one for the first kind.
  std::vector<std::vector<Affix>> classes;
  Conversions input_conversions;
  Conversions output_conversions;
  char32_t needs_affix = 0;
  char32_t only_in_compound = 0;
  char32_t forbidden = 0;
  char32_t circumfix = 0;
  bool may_strip_all = false;
  bool makes_compounds = false;

 private:
  [[nodiscard]] Flags split_flags(std::string_view text);
  void read_directive(const std::vector<std::string_view>& fields);

  std::string_view flag_style_;
  bool flags_are_bytes_;
  std::string_view ignored_;
  std::vector<Flags> aliases_;
  // Each flag's number, by how the flag is written.
  std::unordered_map<char32_t, char32_t> numbers_;
};

// What the SET line of an `.aff` file says, as iconv calls it.
std::string hunspell_encoding(std::string_view affixes);

}  // namespace wordladder::detail
