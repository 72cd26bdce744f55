#include "store/document.hpp"

namespace wordladder::detail {

StoredDocument::StoredDocument(std::string_view text, const std::string& name,
                               std::string_view format)
    : input_{text, name}, root_(take_json(input_).value_or(Literal())) {
  const std::optional<Literal> stated = member(root_, "format");
  if (!stated || stated->text() != format) {
    throw Error(name + " is not a " + (format == kSetFormat ? "puzzle set" : "saved game") +
                ": it lacks \"format\": " + in_quotes(format) + ".");
  }
  version_ = number(root_, "version");
  if (version_ < 1 || version_ > kStoredVersion) {
    throw Error(name + " has format version " + std::to_string(version_) +
                ", which this release does not know. Upgrade wordladder.");
  }
}

Literal StoredDocument::field(const Literal& object, std::string_view key,
                              Literal::Kind kind) const {
  const std::optional<Literal> value = member(object, key);
  if (!value) throw fault(object, in_quotes(key) + " is missing.");
  if (value->kind != kind) throw fault(*value, in_quotes(key) + " has the wrong type.");
  return *value;
}

std::vector<Literal> StoredDocument::children(const Literal& container) const {
  std::vector<Literal> all;
  all_children(container, input_, [&](const Literal& child) {
    all.push_back(child);
    return true;
  });
  return all;
}

std::string StoredDocument::text(const Literal& object, std::string_view key) const {
  return field(object, key, Literal::string).text();
}

int StoredDocument::number(const Literal& object, std::string_view key) const {
  constexpr std::size_t kMostDigits = 9;
  const Literal value = field(object, key, Literal::number);
  if (!all_digits(value.source) || value.source.size() > kMostDigits)
    throw fault(value, in_quotes(key) + " is not a whole number in range.");
  return std::stoi(value.text());
}

std::string StoredDocument::word(const Literal& object, std::string_view key) const {
  return word_in(field(object, key, Literal::string));
}

std::vector<std::string> StoredDocument::words(const Literal& object, std::string_view key) const {
  std::vector<std::string> all;
  for (const Literal& value : children(field(object, key, Literal::array)))
    all.push_back(word_in(value));
  return all;
}

std::string StoredDocument::text_if_any(const Literal& object, std::string_view key) const {
  return member(object, key) ? text(object, key) : "";
}

bool StoredDocument::flag(const Literal& object, std::string_view key) const {
  return member(object, key) && field(object, key, Literal::constant).source == "true";
}

std::vector<Literal> StoredDocument::items(const Literal& object, std::string_view key) const {
  return member(object, key) ? children(field(object, key, Literal::array))
                             : std::vector<Literal>();
}

std::optional<Literal> StoredDocument::member(const Literal& object, std::string_view key) const {
  if (object.kind != Literal::object) return std::nullopt;
  for (const Literal& child : children(object)) {
    if (child.key() == key) return child;
  }
  return std::nullopt;
}

std::string StoredDocument::word_in(const Literal& value) const {
  if (value.kind == Literal::unquoted)
    throw fault(value, in_quotes(value.source) + " is not a word.");
  return located(value, [&] { return normalize(value.text(), {.keep_case = true}); });
}

}  // namespace wordladder::detail
