// A source as it was opened, and a file once it is decoded.
#pragma once

#include <span>

#include "text/file_text.hpp"

namespace wordladder::detail {

inline constexpr std::uint64_t kMaxEntries = 100'000'000;
inline constexpr std::size_t kMaxJsonDepth = 64;

inline Error too_many_entries(const std::string& name) {
  return Error(name + " is past the limit of 100 million entries for a list.");
}

class Language;

struct SourceData {
  enum class Kind { bytes, words, ready };

  // The strings must outlive it, unless it is then given their `owner`.
  static SourceData of_strings(std::span<const std::string> words) {
    return {.kind = Kind::words, .name = "the given words", .words = words};
  }

  Kind kind = Kind::bytes;
  std::string name;
  Content content;
  Content affixes;
  std::span<const std::string> words;
  std::shared_ptr<const std::vector<std::string>> owner;
  FileOptions options;
  std::shared_ptr<const Language> language;  // Of a ready list.
  std::vector<std::string> paths;
};

// All the text of a file that is not a word list.
std::string text_of(const SourceData& source);

struct Input {
  std::string_view text;
  std::string name;
  FileOptions given;
  bool keeps_punctuation = false;
  bool shares_options = false;    // A column that this file lacks may be meant for another.
  bool is_typed = false;          // These are someone's own few words, and not a dictionary.
  std::uint64_t lines_above = 0;  // The text may be one piece of the file.

  // Lines are counted only for a message. Until then, a part of `text` is its own place.
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return part.data() - text.data();
  }
  [[nodiscard]] Message at(std::string_view part, std::string code = {}) const {
    return place(name, lines_above + line_at(text, offset_of(part)), std::move(code));
  }

  // Throws unless this part of the text is UTF-8.
  void require_text(std::string_view part) const {
    if (const std::size_t bad = find_non_text(part); bad != kNowhere)
      throw Error(at(part.substr(bad), "unknown-encoding") + ": " + not_text(part, bad));
  }
  void require_short_lines() const {
    if (const std::size_t start = find_long_line(text); start != kNowhere)
      throw line_too_long(at(text.substr(start)));
  }

  // In lower case, and without any `.gz`.
  [[nodiscard]] std::string extension() const {
    const std::string lower =
        lowered(name.substr(0, name.size() - (name.ends_with(".gz") ? 3 : 0)));
    return has(lower, '.') ? lower.substr(lower.rfind('.') + 1) : "";
  }
};

}  // namespace wordladder::detail
