// Reads the literals of JSON and of programs where they lie, building nothing.
//
// Most languages write strings, numbers, arrays and objects almost alike, and JSON is the part that
// they share. So one lexer serves them all. It knows just enough of the rest of a program, its
// comments and regular expressions, to find where each string starts.
#pragma once

#include "read/table.hpp"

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
  // `split` is a string that its program splits into words.
  enum Kind { unquoted, constant, number, string, split, array, object, documents };

  Kind kind = unquoted;
  std::string_view source;
  std::string_view key_source;  // Within an object.

  [[nodiscard]] bool is_container() const { return kind >= array; }
  [[nodiscard]] std::string text() const;  // Empty for a container.
  [[nodiscard]] std::string key() const;
};

// Whether the token is a method such as `.split`, or one that usually leads up to it.
inline bool splits(std::string_view method) {
  return is_one_of(lowered(method.substr(0, 5)), {".spli", ".stri", ".trim"});
}

// A bracket is never closed, or is closed by one of another kind.
class Unbalanced : public Error {
  using Error::Error;
};

// Without what pasting adds and the lexer would misread: Markdown's backticks and bold, a
// terminal's colours, and wide punctuation. Lines keep their numbers.
std::string without_markup(std::string_view text);

// Reads the array or object that `lexer` is at.
Literal take_container(Lexer& lexer, const Input& input);

// `[Animals]` is a title, and does not.
bool starts_like_json(std::string_view text);

// The whole text, which is one array or object, or several in a row.
Literal take_json(const Input& input);

// Visits the elements or members until `visit` returns false, and returns whether it never did.
bool all_children(const Literal& container, const Input& input,
                  const std::function<bool(const Literal&)>& visit);

std::optional<Literal> member_of(const Literal& object, std::string_view key, const Input& input);

void for_each_child(const Literal& container, const Input& input, auto visit) {
  all_children(container, input, [&](const Literal& child) { return visit(child), true; });
}

// Where a list's rows are, in JSON, XML, YAML or a program.
struct ListSearch {
  std::string column;            // It names a member, or else is left for the table.
  bool takes_all = false;        // Whether every list is wanted, where there are several.
  bool takes_bare_names = true;  // In a program, a name without quotes is code.
  bool takes_keys = true;        // In XML, they are tags.

  // Whether an object with these keys is one row, rather than a row for each key.
  std::function<bool(const Cells& keys)> is_record = [](const Cells&) { return false; };
  // Is given each table, and what is left of `column`.
  std::function<void(CellTable, const std::string& column)> take_table;
  // Is told of each element that is not data.
  std::function<void(std::string_view code)> leave_out = [](std::string_view) {};
};

void find_tables(const Literal& value, const Input& input, const ListSearch& search);

// Finds the tables of the list that a program has, or that the search names.
void find_tables_in_program(const Input& input, ListSearch search);

// Asks which of the lists with these names is meant.
Error several_lists(const Cells& names, const Input& input);

}  // namespace wordladder::detail
