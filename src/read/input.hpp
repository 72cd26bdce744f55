// A source as it was opened, and a file once it is decoded.
#pragma once

#include "text/decoder.hpp"

namespace wordladder::detail {

inline constexpr std::uint64_t kMaxEntries = 100'000'000;
inline constexpr std::size_t kMaxJsonDepth = 64;

inline Setting no_header() { return {"header", "", Setting::Kind::off}; }
inline Setting keep_punctuation() { return {"keep-punctuation", "", Setting::Kind::on}; }

inline Error too_many_entries(const std::string& name) {
  return Error(name + " is past the limit of 100 million entries for a list.");
}

// What was guessed of `text`, and the option that overrules that.
inline Message guess(const Message& where, std::string_view text, const std::string& what,
                     const Setting& otherwise = {}) {
  const Message told = where + ": " + in_quotes(trim(text)) + " " + what;
  return otherwise.option.empty() ? told + "." : told + ", use " + otherwise + ".";
}

class Language;

struct SourceData {
  enum class Kind { bytes, words, ready };

  Kind kind = Kind::bytes;
  std::string name;
  Bytes content;
  Bytes affixes;
  std::vector<std::string> words;
  FileOptions options;
  std::shared_ptr<const Language> language;  // Of a ready list.
  std::vector<std::string> paths;
};

// All of a small file that is not a word list.
Bytes text_of(const SourceData& source);

struct Input {
  std::string_view text;
  std::string name;
  FileOptions given;
  bool keeps_punctuation = false;
  bool shares_options = false;  // A column that this file lacks was meant for another.

  // Lines are counted only for a message. Until then, a part of `text` is its own place.
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return part.data() - text.data();
  }
  [[nodiscard]] Message at(std::string_view part, std::string code = {}) const {
    return place(name, line_at(text, offset_of(part)), std::move(code));
  }

  [[nodiscard]] bool asks_for_other_column() const {
    return !shares_options &&
           !(given.frequency.empty() && is_one_of(given.column, {"", "1", "all"}));
  }
  [[nodiscard]] bool named(std::initializer_list<std::string_view> extensions) const {
    const std::string lower =
        lowered(name.substr(0, name.size() - (name.ends_with(".gz") ? 3 : 0)));
    return has(lower, '.') && is_one_of(lower.substr(lower.rfind('.') + 1), extensions);
  }
};

}  // namespace wordladder::detail
