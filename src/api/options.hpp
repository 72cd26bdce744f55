// Describes options as data. table.cpp has the table, from which every front end gets its
// parser, its help and its types.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "wordladder/puzzle_request.hpp"

namespace wordladder::api {

enum class Type {
  flag,
  number,
  millions,  // A number that is typed in millions.
  seconds,   // A number that may have a fraction. It is held in milliseconds.
  range,     // 4, 4-6 or [4, 6].
  text,
  column,   // A name or a number.
  date,     // 2027-01-31.
  choice,   // One of the row's choices.
  choices,  // Any of them, in an array or between commas.
  words,    // In an array, or between commas or spaces.
  ladder,   // Words in an array, or as people paste them.
  list,     // A word list: a file, or the words themselves.
  theme,    // A theme's name, or a list.
  file,     // A file that is no word list.
  ladders,  // Such a file, or an array of ladders.
};

// Who may give an option. A function takes its operands by position, so they have no help.
enum class Caller { any, command_line, program, operand };

template <class Value>
using Field = Value PuzzleRequest::*;

// Where a puzzle's option goes.
using PuzzleField =
    std::variant<std::monostate, Field<bool>, Field<std::uint64_t>, Field<std::string>,
                 Field<std::optional<std::size_t>>, Field<std::optional<Range>>,
                 Field<std::vector<std::string>>, Field<Difficulties>,
                 Field<std::optional<Country>>, Field<Moves>, Field<std::optional<Source>>,
                 Field<std::optional<Glossary>>, Field<decltype(PuzzleRequest::pairs)>,
                 Field<decltype(PuzzleRequest::theme)>>;

struct Option {
  std::string_view name;  // As the command line spells it.
  Type type;
  std::string_view value;     // What help calls the value, or its choices: "none|to|both".
  std::string_view requests;  // Those that use it, between spaces.
  std::string_view help;
  std::string_view usual;  // The default. One that is not a value says in words what happens.
  PuzzleField field;
  std::uint64_t least = 0;  // These two bound a number or a range.
  std::uint64_t most = UINT64_MAX;
  Caller caller = Caller::any;
  char letter = '\0';  // The short flag.

  [[nodiscard]] std::vector<std::string_view> choices() const;  // Empty if it has none.
  [[nodiscard]] bool offers(std::string_view choice) const;
  [[nodiscard]] bool is_used_by(std::string_view some_requests, Caller who) const;
};

std::span<const Option> all_options();

// The options of several `requests`, such as "solve rules", in that order.
std::vector<const Option*> options_of(std::string_view requests, Caller caller);

// A rule on which options go together.
struct Combination {
  enum Kind {
    excludes,     // None of `others` may be given.
    needs,        // One of `others` must be, unless the caller has no such option.
    allows_only,  // Of the options that set puzzles, only `others` may be.
  };

  std::string_view request;

  // The rule holds if any of these is given. `format=svg` names one value, and `from+to` is both.
  std::string_view subjects;
  Kind kind;
  std::string_view others;
};

std::span<const Combination> all_combinations();

// Throws `Error` if a rule of `requests` is broken. `is_given` takes an option's name and a value,
// which is empty for any.
void check_combinations(std::string_view requests, Caller caller,
                        const std::function<bool(std::string_view, std::string_view)>& is_given);

// Throws `Error` unless `number` is within the option's bounds. `shown` is how it was written.
void check_bounds(const Option& option, std::optional<std::uint64_t> number,
                  std::string_view shown);
void check_bounds(const Option& option, Range range);

}  // namespace wordladder::api
