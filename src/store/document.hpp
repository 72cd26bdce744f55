// The fields of a stored set or game. A fault in one names its file and line.
#pragma once

#include "read/literals.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kSetFormat = "wordladder-puzzles";
inline constexpr std::string_view kGameFormat = "wordladder-game";
inline constexpr int kStoredVersion = 3;

class StoredDocument {
 public:
  // `text` must outlive it. Throws unless it has that format, in a version that is known.
  StoredDocument(std::string_view text, const std::string& name, std::string_view format);

  [[nodiscard]] const std::string& name() const { return input_.name; }
  [[nodiscard]] const Literal& root() const { return root_; }
  [[nodiscard]] int version() const { return version_; }

  [[nodiscard]] Literal field(const Literal& object, std::string_view key,
                              Literal::Kind kind) const;
  [[nodiscard]] std::vector<Literal> children(const Literal& container) const;
  [[nodiscard]] std::string text(const Literal& object, std::string_view key) const;
  [[nodiscard]] int number(const Literal& object, std::string_view key) const;

  // As they are written, capitals and all.
  [[nodiscard]] std::string word(const Literal& object, std::string_view key) const;
  [[nodiscard]] std::vector<std::string> words(const Literal& object, std::string_view key) const;

  // These three are for fields that may be absent.
  [[nodiscard]] std::string text_if_any(const Literal& object, std::string_view key) const;
  [[nodiscard]] bool flag(const Literal& object, std::string_view key) const;
  [[nodiscard]] std::vector<Literal> items(const Literal& object, std::string_view key) const;

  [[nodiscard]] Error fault(const Literal& at, const std::string& what) const {
    return Error(input_.at(at.source) + ": " + what);
  }

  // Gives any `Error` from `read` the place of `at`.
  template <class Read>
  auto located(const Literal& at, Read read) const -> decltype(read()) {
    try {
      return read();
    } catch (const Error& error) {
      throw fault(at, error.what());
    }
  }

 private:
  [[nodiscard]] std::optional<Literal> member(const Literal& object, std::string_view key) const;
  [[nodiscard]] std::string word_in(const Literal& value) const;

  Input input_;
  Literal root_;
  int version_ = 0;
};

}  // namespace wordladder::detail
