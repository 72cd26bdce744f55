#include "store/document.hpp"

#include <array>

#include "read/input.hpp"

namespace wordladder::detail {
namespace {

const JsonValue* member_of(const JsonValue& object, std::string_view key) {
  for (const JsonValue& child : object.children) {
    if (child.key == key && child.kind != JsonValue::null) return &child;
  }
  return nullptr;
}

}  // namespace

StoredDocument::StoredDocument(std::string_view text, std::string name, std::string_view format)
    : text_(text), name_(std::move(name)), root_(parse_json(text, name_)) {
  const JsonValue* stated = member_of(root_, "format");
  if (stated == nullptr || stated->text != format) {
    throw Error(name_ + " is not a " + (format == kSetFormat ? "puzzle set" : "saved game") +
                ": it lacks \"format\": " + in_quotes(format) + ".");
  }
  version_ = number(root_, "version");
  if (version_ < 1 || version_ > kStoredVersion) {
    throw Error(name_ + " has format version " + std::to_string(version_) +
                ", which this release does not know. Upgrade wordladder.");
  }
}

const JsonValue& StoredDocument::field(const JsonValue& object, std::string_view key,
                                       JsonValue::Kind kind) const {
  constexpr std::array kKindNames{"null",           "true or false", "a number",
                                  "text in quotes", "a list in [ ]", "an object in { }"};
  const JsonValue* value = member_of(object, key);
  if (value == nullptr) throw fault(object, in_quotes(key) + " is missing.");
  if (value->kind != kind)
    throw fault(*value,
                in_quotes(key) + " has the wrong type. It must be " + kKindNames[kind] + ".");
  return *value;
}

int StoredDocument::number(const JsonValue& object, std::string_view key) const {
  return number_in(field(object, key, JsonValue::number), key);
}

int StoredDocument::number_in(const JsonValue& value, std::string_view key) const {
  constexpr std::size_t kMostDigits = 9;
  if (value.kind != JsonValue::number || !all_digits(value.text) || value.text.size() > kMostDigits)
    throw fault(value, in_quotes(key) + " is not a whole number in range.");
  return std::stoi(value.text);
}

std::string StoredDocument::word(const JsonValue& object, std::string_view key) const {
  return word_in(field(object, key, JsonValue::string));
}

std::vector<std::string> StoredDocument::words(const JsonValue& object,
                                               std::string_view key) const {
  return words_in(field(object, key, JsonValue::array));
}

std::vector<std::string> StoredDocument::words_in(const JsonValue& list) const {
  std::vector<std::string> all;
  for (const JsonValue& value : list.children) all.push_back(word_in(value));
  return all;
}

bool StoredDocument::has(const JsonValue& object, std::string_view key) {
  return member_of(object, key) != nullptr;
}

std::string StoredDocument::text(const JsonValue& object, std::string_view key) const {
  return has(object, key) ? field(object, key, JsonValue::string).text : "";
}

bool StoredDocument::flag(const JsonValue& object, std::string_view key) const {
  return has(object, key) && field(object, key, JsonValue::boolean).text == "true";
}

std::span<const JsonValue> StoredDocument::items(const JsonValue& object,
                                                 std::string_view key) const {
  if (!has(object, key)) return {};
  return field(object, key, JsonValue::array).children;
}

Error StoredDocument::fault(const JsonValue& at, const std::string& what) const {
  return Error(place(name_, line_at(text_, at.offset)) + ": " + what);
}

std::string StoredDocument::word_in(const JsonValue& value) const {
  if (value.kind != JsonValue::string && value.kind != JsonValue::number)
    throw fault(value, "a word must be text in quotes.");
  return located(value, [&] { return normalize(value.text, {.keep_case = true}); });
}

}  // namespace wordladder::detail
