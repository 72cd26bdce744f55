// The first of these that tells decides: a type that is declared, the first use of the words that
// suits only one type, and the parameter's name. The judges that call it `dict` give Python a set.
#include "judge/list_type.hpp"

#include "exercise/reading.hpp"
#include "read/rows.hpp"

namespace wordladder::detail {
namespace {

// True is a set, false is a list, and nothing is either.
using Evidence = std::optional<bool>;

Evidence type_named_in(std::string_view type) {
  const std::string lower = lowered(type);
  if (has(lower, "set")) return true;
  if (has(lower, "list") || has(lower, "sequence") || has(lower, "array") || has(lower, "[]"))
    return false;
  return std::nullopt;
}

// The judges' templates have `:type wordList: List[str]` or `@param {string[]} wordList`.
Evidence documented_type(std::string_view name, std::string_view source) {
  const std::string before_type = ":type " + std::string(name) + ":";
  const std::string after_type = "} " + std::string(name);
  for (RowCursor cursor(source); cursor.next();) {
    const std::string_view line = cursor.row;
    if (const std::size_t at = line.find(before_type); at != kNowhere)
      return type_named_in(line.substr(at + before_type.size()));
    if (has(line, "@param") && has(line, after_type))
      return type_named_in(line.substr(0, line.find(after_type)));
  }
  return std::nullopt;
}

Evidence type_with_method(std::string_view method) {
  if (is_one_of(method, {"remove", "copy", "pop", "clear", "forEach", "values", "keys"}))
    return std::nullopt;
  return is_one_of(method, {"add", "discard", "update", "union", "difference", "difference_update",
                            "intersection", "has", "delete", "size"});
}

Evidence type_in_use(std::string_view name, Lexer lexer, SourceLanguage language) {
  const std::string with_dot = std::string(name) + ".";
  for (Token before; lexer.token.kind != Token::end;) {
    const Token token = lexer.advance();
    if (token.text.starts_with(with_dot)) {
      if (const Evidence type = type_with_method(token.text.substr(with_dot.size()))) return type;
    } else if (token.is(name) && lexer.token.is("=")) {
      break;  // From here on, the name stands for something else.
    } else if (token.is(name) && !lexer.token.starts_line && lexer.token.is({"[", "+"})) {
      return false;
    } else if (token.is(name) && language == SourceLanguage::python &&
               (before.is({"&", "|", "-"}) || lexer.token.is({"&", "|", "-"}))) {
      return true;
    }
    before = token;
  }
  return std::nullopt;
}

}  // namespace

bool asks_for_set(std::string_view name, std::string_view parameter, Lexer body,
                  std::string_view source, SourceLanguage language) {
  Evidence type = type_named_in(parameter.substr(parameter.find(name) + name.size()));
  if (!type) type = documented_type(name, source);
  if (!type) type = type_in_use(name, body, language);
  return type.value_or(language == SourceLanguage::python &&
                       rule_for_list(name) == RequireListed::none);
}

}  // namespace wordladder::detail
