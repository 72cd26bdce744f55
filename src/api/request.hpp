// The options that a caller gave, checked against the table.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "api/options.hpp"

namespace wordladder::api {

// Opens the file that an option names. A caller that has no files leaves it empty.
struct Opener {
  std::function<Source(std::string_view option, const std::string& path)> open;
  bool takes_strings = true;  // Otherwise only {"path": …} is a path.
};

// A request that breaks the table throws `Error`, with one of these codes:
//
//   unknown-option, wrong-type       a program's mistake, which its language calls a type error
//   bad-option, conflicting-options  a value out of range, or options that do not go together
class Request {
 public:
  // `requests` are those of the table whose options it takes, as in "solve rules". They must
  // outlive it.
  Request(std::string_view requests, Caller caller, Opener opener = {});

  // A program's whole request, checked. `given` is an object, whose names are spelt as the command
  // line's are, or with `_` for `-`, or in camel case. A null is no value, and an operand refuses
  // it. A list or a file is:
  //
  //   "words.txt"                          a path, or a file's text, as the `opener` says
  //   ["cat", "cot"]                       the words themselves, for a list
  //   {"path": "words.csv", "column": 2}   with any options of the request "file"
  //   {"content": text or bytes, "name": "words.csv", "affixes": text or bytes}   likewise
  //   {"definitions": [["cat", "a pet"]], "name": "the given words"}
  Request(std::string_view requests, const nlohmann::json& given, Opener opener = {});

  // One option, as it is typed. A flag's text is empty.
  void take_text(const Option& option, std::string_view text);
  void take_json(std::string_view name, const nlohmann::json& given);

  // Checks that the options go together. `has_piped_file` is for a file that no option names.
  void check(bool has_piped_file = false) const;

  [[nodiscard]] std::vector<const Option*> options() const;

  // A flag that was given as false is not had.
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::optional<bool> flag(std::string_view name) const;

  // These two fall back on the table's default, if that is a value. The text is otherwise empty.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name) const;

  [[nodiscard]] std::optional<Range> range(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;  // Each as it came.
  [[nodiscard]] std::vector<std::string> words(std::string_view name) const;
  [[nodiscard]] std::vector<Source> sources(std::string_view name) const;

  // Empty unless they came as an array of arrays.
  [[nodiscard]] std::optional<std::vector<Ladder>> ladders(std::string_view name) const;

  // `card,cord` is two words, unless the list's own words may have punctuation.
  [[nodiscard]] std::vector<std::string> words_in(const std::vector<std::string>& texts) const;

  [[nodiscard]] bool strings_are_paths() const { return opener_.open && opener_.takes_strings; }

 private:
  // An option fills the part that suits the form in which it came.
  struct Value {
    const Option* option;
    bool is_on = true;
    std::vector<std::string> texts;
    std::optional<std::uint64_t> number;
    std::optional<Range> range;
    std::optional<std::vector<std::string>> words;
    std::optional<std::vector<Ladder>> ladders;
    std::optional<Source> source;
  };

  [[nodiscard]] const Value* find(std::string_view name) const;
  [[nodiscard]] const Option* row_of(std::string_view name) const;  // Null if it has none.
  Value& value_of(const Option& option);
  void take_array(const Option& option, const nlohmann::json& given);
  [[nodiscard]] Source source_in(const Option& option, const nlohmann::json& given) const;

  std::string_view requests_;
  Caller caller_;
  Opener opener_;
  std::vector<Value> values_;
};

}  // namespace wordladder::api
