// The fields of a stored set or game. A fault in one names its file and line.
#pragma once

#include <span>

#include "store/json_value.hpp"
#include "wordladder/error.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kSetFormat = "wordladder-puzzles";
inline constexpr std::string_view kGameFormat = "wordladder-game";
inline constexpr int kStoredVersion = 3;

class StoredDocument {
 public:
  // `text` must outlive it. Throws unless it has that format, in a version that is known.
  StoredDocument(std::string_view text, std::string name, std::string_view format);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const JsonValue& root() const { return root_; }
  [[nodiscard]] int version() const { return version_; }

  // These throw if the field is absent. A field that is null is absent.
  [[nodiscard]] const JsonValue& field(const JsonValue& object, std::string_view key,
                                       JsonValue::Kind kind) const;
  [[nodiscard]] int number(const JsonValue& object, std::string_view key) const;
  [[nodiscard]] int number_in(const JsonValue& value, std::string_view key) const;
  [[nodiscard]] std::string word(const JsonValue& object, std::string_view key) const;
  [[nodiscard]] std::vector<std::string> words(const JsonValue& object, std::string_view key) const;
  [[nodiscard]] std::vector<std::string> words_in(const JsonValue& list) const;

  // These are for fields that may be absent.
  [[nodiscard]] static bool has(const JsonValue& object, std::string_view key);
  [[nodiscard]] std::string text(const JsonValue& object, std::string_view key) const;
  [[nodiscard]] bool flag(const JsonValue& object, std::string_view key) const;
  [[nodiscard]] std::span<const JsonValue> items(const JsonValue& object,
                                                 std::string_view key) const;

  [[nodiscard]] Error fault(const JsonValue& at, const std::string& what) const;

  // Gives any `Error` from `read` the place of `at`.
  template <class Read>
  auto located(const JsonValue& at, Read read) const -> decltype(read()) {
    try {
      return read();
    } catch (const Error& error) {
      throw fault(at, error.what());
    }
  }

 private:
  // A word keeps its capitals, since the set's rules for letters may not be known yet.
  [[nodiscard]] std::string word_in(const JsonValue& value) const;

  std::string_view text_;
  std::string name_;
  JsonValue root_;
  int version_ = 0;
};

}  // namespace wordladder::detail
