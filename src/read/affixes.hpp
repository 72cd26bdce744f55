// The prefix and suffix rules of a Hunspell `.aff` file.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "wordladder/message.hpp"

namespace wordladder::detail {

class Affixes {
 public:
  using Flag = std::uint32_t;
  using Flags = std::vector<Flag>;

  // `text` is UTF-8.
  Affixes(std::string_view text, const std::string& name);

  // Reads the flags after a word's slash.
  [[nodiscard]] Flags flags_of(std::string_view text) const;

  // Visits every word that `stem` gives outside compounds: itself, with up to two suffixes, and
  // with a prefix.
  void expand(const std::string& stem, const Flags& flags,
              const std::function<void(const std::string&)>& visit) const;

  [[nodiscard]] bool forbids(const Flags& flags) const { return holds(flags, forbidden_); }
  [[nodiscard]] bool makes_compounds() const { return makes_compounds_; }

 private:
  // One position of a rule's condition.
  struct CharacterSet {
    std::u32string members;
    bool negated = false;
  };

  struct Rule {
    bool combines = false;  // With an affix at the other end.
    std::string strip;
    std::string add;
    Flags continuation;
    std::vector<CharacterSet> condition;
  };

  // A stem with its suffixes so far.
  struct Form {
    std::string text;
    const Rule* inner = nullptr;
    const Rule* outer = nullptr;
  };

  enum class FlagStyle { character, pair, number };
  using RulesByFlag = std::unordered_map<Flag, std::vector<Rule>>;

  static bool holds(const Flags& flags, Flag flag);
  static const std::vector<Rule>& rules_of(const RulesByFlag& rules, Flag flag);
  static std::vector<CharacterSet> parse_condition(std::string_view text);

  [[nodiscard]] Flags split_flags(std::string_view text) const;
  void read_directive(const std::vector<std::string_view>& fields);
  void read_rule(const std::vector<std::string_view>& fields, const Message& where);
  [[nodiscard]] bool fits(const Rule& rule, std::string_view word, bool at_end) const;
  [[nodiscard]] bool is_word(const Flags& stem, const Rule* prefix, const Form& form) const;
  void add_prefixes(const Flags& stem, const Form& form,
                    const std::function<void(const std::string&)>& visit) const;

  FlagStyle style_ = FlagStyle::character;
  std::vector<Flags> aliases_;
  RulesByFlag prefixes_;
  RulesByFlag suffixes_;
  // The block of rules being read.
  std::string block_;
  std::size_t rules_left_ = 0;
  bool block_combines_ = false;

  Flag needs_affix_ = 0;
  Flag only_in_compound_ = 0;
  Flag forbidden_ = 0;
  Flag circumfix_ = 0;
  bool full_strip_ = false;
  bool makes_compounds_ = false;
};

}  // namespace wordladder::detail
