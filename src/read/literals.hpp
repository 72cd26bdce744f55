// Reads the literals of JSON, JavaScript, TypeScript and Python where they lie, building nothing.
//
// The four write strings, numbers, arrays and objects almost alike, and JSON is the part that they
// share. So one lexer serves them all. It knows just enough of the rest of a program, its comments
// and regular expressions, to find where each string starts.
#pragma once

#include "read/collector.hpp"

namespace wordladder::detail {

struct Token {
  enum Kind { end, string, name, open, close, sign };

  Kind kind = end;
  std::string_view text;  // As written. A number is a name.
  bool starts_line = true;

  [[nodiscard]] bool is(std::string_view what) const { return is_one_of(text, {what}); }
  [[nodiscard]] bool is(std::initializer_list<std::string_view> any) const {
    return is_one_of(text, any);
  }
};

inline std::string_view through(const char* start, std::string_view last) {
  return {start, static_cast<std::size_t>(last.data() - start) + last.size()};
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : rest_(text) { advance(); }

  // Returns the token that it leaves.
  Token advance();

  Token token;

 private:
  void skip_space();
  [[nodiscard]] std::size_t string_size() const;

  std::string_view rest_;
};

struct Literal {
  // `unquoted` is a name or an expression, or else a word that lacks its quotes.
  // `documents` follow one another without brackets, as in JSON Lines.
  enum Kind { unquoted, constant, number, string, array, object, documents };

  Kind kind = unquoted;
  std::string_view source;
  std::string_view key_source;  // Within an object.

  [[nodiscard]] bool is_container() const { return kind >= array; }
  [[nodiscard]] std::string text() const;  // Empty for a container.
  [[nodiscard]] std::string key() const;
};

// A bracket is never closed, or is closed by one of another kind.
class Unbalanced : public Error {
  using Error::Error;
};

// Without what pasting adds and the lexer would misread: Markdown's backticks and bold, a
// terminal's colours, and wide punctuation. Lines keep their numbers.
std::string without_markup(std::string_view text);

// Reads the array or object that `lexer` is at.
Literal take_container(Lexer& lexer, const Input& input);

// The whole text, if it starts like JSON. Throws if it does not go on so.
std::optional<Literal> take_json(const Input& input);

// Visits the elements or members until `visit` returns false, and returns whether it never did.
bool all_children(const Literal& container, const Input& input,
                  const std::function<bool(const Literal&)>& visit);

// Finds the words in `list`, and returns the name of its shape. An element without quotes is a
// word only if `unquoted`.
std::string read_literal(const Literal& list, bool unquoted, const Input& input,
                         Collector& collector);

// Asks which of the lists with these names is meant.
Error several_lists(const std::vector<std::string>& names, const Input& input);

}  // namespace wordladder::detail
