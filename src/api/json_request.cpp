// Reads a program's request from JSON.
#include <nlohmann/json.hpp>

#include "api/translate.hpp"
#include "base/strings.hpp"
#include "wordladder/game.hpp"

namespace wordladder::api {
namespace {

using Json = nlohmann::json;

// What each `Type` takes, for a message.
constexpr std::array<std::string_view, 16> kWanted{"true or false",
                                                   "a whole number",
                                                   "a whole number",
                                                   "a number",
                                                   "a whole number, or the least and the most",
                                                   "a string",
                                                   "a name or a number",
                                                   "a date",
                                                   "a string",
                                                   "a string or a list of strings",
                                                   "a string or a list of words",
                                                   "a string or a list of words",
                                                   "a list of words or a file",
                                                   "a name, a list of words or a file",
                                                   "a file",
                                                   "a list of ladders or a file"};

Message::Part subject_for(const Option& option) {
  const std::string name(option.name);
  if (option.caller != Caller::operand) return Setting{name};
  return "the " + (name == "from" ? "first word" : name == "to" ? "last word" : name);
}

Error wrong_type(const Option& option, const Json& given) {
  return Error(Message{"wrong-type"} + subject_for(option) + " must be " +
               std::string(kWanted.at(static_cast<std::size_t>(option.type))) +
               ", and cannot be or hold " + (given.is_array() || given.is_object() ? "an " : "a ") +
               (given.is_null() ? "missing value" : given.type_name()) + ".");
}

// `keepCase` and `keep_case` are both `keep-case`.
std::string with_dashes(std::string_view name) {
  std::string dashed;
  for (const char c : name) {
    if (detail::is_upper(c)) dashed += '-';
    dashed += c == '_' ? '-' : detail::to_lower(c);
  }
  return dashed;
}

// A number as it would be typed. One such as 1e8 is whole, however it is held.
std::string digits_of(const Json& number) {
  if (number.is_number_unsigned()) return std::to_string(number.get<std::uint64_t>());
  if (number.is_number_integer()) return std::to_string(number.get<std::int64_t>());
  constexpr double kPastLargest = 0x1p64;
  const auto value = number.get<double>();
  const auto whole = value >= 0 && value < kPastLargest ? static_cast<std::uint64_t>(value) : 0;
  return static_cast<double>(whole) == value ? std::to_string(whole) : std::to_string(value);
}

std::string text_in(const Option& option, const Json& given) {
  if (given.is_binary()) return {given.get_binary().begin(), given.get_binary().end()};
  if (!given.is_string()) throw wrong_type(option, given);
  return given.get<std::string>();
}

std::vector<std::string> texts_in(const Option& option, const Json& given) {
  if (!given.is_array()) throw wrong_type(option, given);
  std::vector<std::string> texts;
  texts.reserve(given.size());
  for (const Json& each : given) texts.push_back(text_in(option, each));
  return texts;
}

// As a table, which is a form in which the reader takes definitions.
Source defined_words(const Option& option, const Json& rows, const std::string& name) {
  std::string table = "word,definition";
  for (const Json& row : rows) {
    char before = '\n';
    for (const std::string& cell : texts_in(option, row)) {
      (table += std::exchange(before, ',')) += '"';
      for (const char c : cell) table.append(c == '"' ? 2 : 1, c);
      table += '"';
    }
  }
  // Every fact is stated, or the table would take those that were meant for a file beside it.
  return Source::bytes(name, std::move(table))
      .with({.format = "table",
             .separator = "comma",
             .skip = 0,
             .header = true,
             .column = "word",
             .encoding = "UTF-8"});
}

}  // namespace

Request::Request(std::string_view requests, const Json& given, Opener opener)
    : Request(requests, Caller::program, std::move(opener)) {
  if (!given.is_object() && !given.is_null())
    throw Error(Message{"wrong-type"} + "the options must be an object.");
  for (auto entry = given.begin(); entry != given.end(); ++entry) take_json(entry.key(), *entry);
  check();
}

void Request::take_json(std::string_view name, const Json& given) {
  using enum Type;
  const Option* option = row_of(with_dashes(name));
  if (option == nullptr)
    throw Error(Message{"unknown-option"} + "there is no option " + in_quotes(name) + " here.");
  const auto is = [&](auto... types) { return ((option->type == types) || ...); };
  const bool is_file = is(list, theme, file, ladders);
  if (given.is_null() && option->caller != Caller::operand) return;
  if (given.is_boolean() && is(flag)) {
    value_of(*option).is_on = given.get<bool>();
  } else if (given.is_number() && is(number, seconds, range, column)) {
    take_text(*option, digits_of(given));
  } else if (given.is_string() && is(list) && !strings_are_paths()) {
    throw Error(Message{"wrong-type"} + Setting{std::string(option->name)} +
                " must be an array of words, or " +
                (opener_.open ? "an object with the \"path\" or the \"content\" of a file."
                              : "{content} with the text or bytes of a file."));
  } else if (given.is_string() && !is(flag, number, seconds)) {
    take_text(*option, text_in(*option, given));
  } else if (given.is_array()) {
    take_array(*option, given);
  } else if (is(ladders) && given.contains("definitions")) {
    take_array(*option, given["definitions"]);  // A map of pairs comes as a map of words does.
  } else if (is_file && (given.is_object() || given.is_binary())) {
    value_of(*option).source = source_in(*option, given);
  } else {
    throw wrong_type(*option, given);
  }
}

void Request::take_array(const Option& option, const Json& given) {
  switch (option.type) {
    case Type::range:
      if (given.size() != 2 || !given[0].is_number() || !given[1].is_number()) break;
      return take_text(option, digits_of(given[0]) + "-" + digits_of(given[1]));
    case Type::choices:
      return take_text(option, detail::joined(texts_in(option, given), ","));
    case Type::words:
    case Type::ladder:
      value_of(option).words = texts_in(option, given);
      return;
    case Type::list:
    case Type::theme:
      value_of(option).source = Source::words(texts_in(option, given));
      return;
    case Type::ladders: {
      std::vector<Ladder>& ladders = value_of(option).ladders.emplace();
      for (const Json& row : given)
        ladders.push_back(row.is_array() ? texts_in(option, row)
                                         : split_ladder(text_in(option, row)));
      return;
    }
    default:
      break;
  }
  throw wrong_type(option, given);
}

Source Request::source_in(const Option& option, const Json& given) const {
  const bool is_list = option.type == Type::list || option.type == Type::theme;
  const std::string usual_name = is_list ? "the given list" : "the " + std::string(option.name);
  if (given.is_binary()) return Source::bytes(usual_name, text_in(option, given));
  const auto part = [&](const char* key, const std::string& usual = "") {
    const auto found = given.find(key);
    return found == given.end() || found->is_null() ? usual : text_in(option, *found);
  };
  if (is_list && given.contains("definitions"))
    return defined_words(option, given["definitions"], part("name", usual_name));

  const bool has_path = opener_.open && given.contains("path");
  if (!has_path && !given.contains("content")) throw wrong_type(option, given);
  Request own("file", caller_);
  for (auto entry = given.begin(); entry != given.end(); ++entry) {
    const std::string& key = entry.key();
    if (key != (has_path ? "path" : "content") && key != "name" && key != "affixes")
      own.take_json(key, *entry);
  }
  return (has_path ? opener_.open(option.name, part("path"))
                   : Source::bytes(part("name", usual_name), part("content"), part("affixes")))
      .with(file_options_of(own));
}

}  // namespace wordladder::api
