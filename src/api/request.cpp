// Holds a request's options, and reads them from text. json_request.cpp reads them from JSON.
#include "api/request.hpp"

#include <charconv>

#include "base/strings.hpp"
#include "wordladder/game.hpp"

namespace wordladder::api {
namespace {

std::optional<std::uint64_t> whole_number(std::string_view digits) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const bool is_whole = error == std::errc() && end == digits.data() + digits.size();
  return is_whole ? std::optional(value) : std::nullopt;
}

Range range_in(const Option& option, std::string_view text) {
  if (text == "auto" && option.field == PuzzleField(&PuzzleRequest::steps)) return kAutoSteps;
  const auto end_of = [&](std::string_view digits) {
    const std::optional<std::uint64_t> end = whole_number(detail::trim(digits));
    check_bounds(option, end, text);
    return static_cast<int>(end.value_or(0));
  };
  for (const std::string_view dash : {"-", "–", "..", " to "}) {
    const std::size_t at = text.find(dash);
    if (at == std::string_view::npos) continue;
    const Range range(end_of(text.substr(0, at)), end_of(text.substr(at + dash.size())));
    check_bounds(option, range);
    return range;
  }
  return end_of(text);
}

std::uint64_t milliseconds_in(const Option& option, std::string_view text) {
  const std::size_t mark = std::min(text.find_first_of(".,"), text.size());
  std::string digits =
      std::string(text.substr(0, mark)) + std::string(text.substr(std::min(mark + 1, text.size())));
  const bool is_number = whole_number(digits).has_value();
  digits.resize(mark + 3, '0');
  const std::uint64_t thousandths = is_number ? whole_number(digits).value_or(0) : 0;
  if (thousandths > 0 && thousandths <= 1000 * option.most) return thousandths;
  throw Error(Message{"bad-option"} + Setting{std::string(option.name)} +
              " needs a number of seconds from 0.001 to " + std::to_string(option.most) + ", not " +
              in_quotes(text) + ".");
}

void require_choice(const Option& option, std::string_view chosen) {
  if (option.offers(chosen)) return;
  throw Error(Message{"bad-option"} + Setting{std::string(option.name)} + " cannot be " +
              in_quotes(chosen) + ". Choose " +
              (option.type == Type::choice ? "one of " : "from ") +
              detail::joined(option.choices(), ", ") + ".");
}

}  // namespace

Request::Request(std::string_view requests, Caller caller, Opener opener)
    : requests_(requests), caller_(caller), opener_(std::move(opener)) {}

void Request::take_text(const Option& option, std::string_view text) {
  Value& value = value_of(option);
  if (option.type == Type::choices) {
    const std::string names = detail::lowered(text);
    const std::vector<std::string_view> chosen = detail::pieces(names, ", ");
    if (chosen.empty()) require_choice(option, text);
    for (const std::string_view each : chosen) require_choice(option, each);
    value.texts = {detail::joined(chosen, ",")};
    return;
  }
  // The library would take an empty word or day for one that was not given.
  if (text.empty() && (option.value == "WORD" || option.type == Type::date))
    throw Error(Message{"bad-option"} + Setting{std::string(option.name)} + " cannot be empty.");
  value.texts.emplace_back(text);
  if (option.type == Type::choice) require_choice(option, text);
  if (option.type == Type::range) value.range = range_in(option, text);
  if (option.type == Type::seconds) value.number = milliseconds_in(option, text);
  if (option.type == Type::number || option.type == Type::millions) {
    check_bounds(option, whole_number(text), text);
    value.number = whole_number(text).value_or(0) * (option.type == Type::millions ? 1'000'000 : 1);
  }
}

void Request::check(bool has_piped_file) const {
  check_combinations(requests_, caller_, [&](std::string_view name, std::string_view value) {
    if (name == "-") return has_piped_file;
    const std::vector<std::string> values = value.empty() ? Ladder() : words_in({text(name)});
    return has(name) && (value.empty() || std::count(values.begin(), values.end(), value) > 0);
  });
}

std::vector<const Option*> Request::options() const { return options_of(requests_, caller_); }

const Request::Value* Request::find(std::string_view name) const {
  for (const Value& value : values_) {
    if (value.option->name == name) return &value;
  }
  return nullptr;
}

const Option* Request::row_of(std::string_view name) const {
  for (const Option& option : all_options()) {
    if (option.name == name && option.is_used_by(requests_, caller_)) return &option;
  }
  return nullptr;
}

Request::Value& Request::value_of(const Option& option) {
  for (Value& value : values_) {
    if (value.option->name == option.name) return value;
  }
  return values_.emplace_back(Value{&option});
}

bool Request::has(std::string_view name) const { return flag(name).value_or(false); }

std::optional<bool> Request::flag(std::string_view name) const {
  const Value* value = find(name);
  return value != nullptr ? std::optional(value->is_on) : std::nullopt;
}

std::string Request::text(std::string_view name) const {
  if (const Value* value = find(name)) return value->texts.empty() ? "" : value->texts.back();
  const Option* option = row_of(name);
  return std::string(option != nullptr && option->offers(option->usual) ? option->usual : "");
}

std::optional<std::uint64_t> Request::number(std::string_view name) const {
  if (const Value* value = find(name)) return value->number;
  const Option* option = row_of(name);
  return option != nullptr && option->type == Type::number ? whole_number(option->usual)
                                                           : std::nullopt;
}

std::optional<Range> Request::range(std::string_view name) const {
  return has(name) ? find(name)->range : std::nullopt;
}

std::vector<std::string> Request::texts(std::string_view name) const {
  return has(name) ? find(name)->texts : std::vector<std::string>();
}

std::vector<std::string> Request::words(std::string_view name) const {
  const Value* value = find(name);
  if (value == nullptr) return {};
  if (value->words) return *value->words;
  return value->option->type == Type::ladder ? split_ladder(text(name)) : words_in(value->texts);
}

std::vector<std::string> Request::words_in(const std::vector<std::string>& texts) const {
  std::vector<std::string> words;
  for (const std::string& each : texts) {
    detail::for_each_piece(each, has("keep-punctuation") ? "" : " ,;\t\n",
                           [&](std::string_view word) { words.emplace_back(word); });
  }
  return words;
}

std::optional<std::vector<Ladder>> Request::ladders(std::string_view name) const {
  return has(name) ? find(name)->ladders : std::nullopt;
}

std::vector<Source> Request::sources(std::string_view name) const {
  if (has(name) && find(name)->source) return {find(name)->source.value()};
  std::vector<Source> opened;
  for (const std::string& text : texts(name))
    opened.push_back(strings_are_paths() ? opener_.open(name, text)
                                         : Source::bytes("the " + std::string(name), text));
  return opened;
}

}  // namespace wordladder::api
