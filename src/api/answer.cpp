#include "api/answer.hpp"

#include "api/results.hpp"
#include "base/lock_free.hpp"
#include "base/strings.hpp"

namespace wordladder::api {
namespace {

struct Kind {
  std::string_view name;
  std::string_view requests;  // Those of the table whose options it takes.
  Answerer* answer;
};

// docs/c.md has the result of each.
// clang-format off
constexpr auto kKinds = std::to_array<Kind>({
  {"describe", "", answer_describe},
  {"report", "", answer_report},
  {"fingerprint", "", answer_fingerprint},
  {"words", "load", answer_words},
  {"letters", "word", answer_letters},
  {"mark", "word", answer_mark},
  {"base", "word", answer_base},
  {"written", "word", answer_written},
  {"details", "word", answer_details},
  {"unlisted", "word", answer_unlisted},
  {"define", "word", answer_define},
  {"clue", "word", answer_clue},
  {"has-meanings", "", answer_has_meanings},

  {"neighbors", "word moves", answer_neighbors},
  {"explore", "word moves", answer_explore},
  {"advice", "ends rules", answer_advice},
  {"everyday", "ends rules", answer_everyday},
  {"problem", "text", answer_problem},
  {"grade", "ends grade", answer_grade},

  {"generate", "puzzles generate", answer_generate},
  {"open-set", "set opening", answer_open_set},
  {"sizes", "puzzles generate", answer_sizes},
  {"write-set", "set worksheet picture output", answer_write_set},
  {"themes", "themes", answer_themes},
  {"stages", "", answer_stages},
  {"typed-words", "text", answer_typed_words},

  {"check", "check moves", answer_check},
  {"split", "text", answer_split},
  {"hint", "hint moves", answer_hint},
  {"turn", "turn", answer_turn},
  {"tiles", "tiles", answer_tiles},
});
// clang-format on

// Asking whether a request uses a row is slow, so that is asked only of operands that are absent.
void require_operands(const Kind& kind, const Request& request) {
  for (const Option& option : all_options()) {
    if (option.caller == Caller::operand && option.usual.empty() && !request.has(option.name) &&
        option.is_used_by(kind.requests, Caller::program))
      throw lacking(kind.name, Message() + Setting{std::string(option.name)});
  }
}

}  // namespace

Context::Context(const WordLists& from)
    : words([from] { return from.read(); }),
      playable([from] { return from.for_puzzles(); }),
      glossary([from, made = std::make_shared<detail::Lazy<Glossary>>()] {
        return made->get([&] { return Glossary(from); });
      }),
      lists(from) {}

WordLists open_lists(const nlohmann::json& options, const Opener& opener) {
  const Request request("lists file load", options, opener);
  return WordLists(sources_of(request, request.text("language")), read_options_of(request));
}

std::string answer(std::string_view request, const nlohmann::json& options, const Context& context,
                   const Opener& opener) {
  for (const Kind& kind : kKinds) {
    if (kind.name != request) continue;
    const Request checked(kind.requests, options, opener);
    require_operands(kind, checked);
    JsonWriter json;
    kind.answer(checked, context, json);
    return json.take();
  }
  throw Error(Message{"unknown-option"} + "there is no request " + in_quotes(request) + ".");
}

std::string as_json_member(const Setting& setting) {
  using enum Setting::Kind;
  const auto& [option, value, kind] = setting;
  std::string name = '"' + option + '"';
  if (kind == on || kind == off) return name + (kind == on ? ": true" : ": false");
  if (value.empty()) return name;
  const bool is_bare =
      kind == placeholder || std::all_of(value.begin(), value.end(), detail::is_digit);
  return name + ": " + (is_bare ? value : JsonWriter().value(value).take());
}

void write_message(JsonWriter& json, const Message& message) {
  json.open('{').field("text", message.text(as_json_member));
  text_or_null(json, "code", message.code);
  text_or_null(json, "file", message.file);
  json.field_if("line", message.line != 0, message.line).key("parts").open('[');
  for (const Message::Part& part : message.parts) {
    const auto* setting = std::get_if<Setting>(&part);
    if (setting == nullptr) {
      json.value(std::get<std::string>(part));
      continue;
    }
    json.open('{').field("option", setting->option).field("value", setting->value);
    json.field("kind", kSettingKinds.at(static_cast<std::size_t>(setting->kind))).close('}');
  }
  json.close(']').close('}');
}

void write_notes(JsonWriter& json, const std::vector<Message>& notes) {
  json.key("notes").open('[');
  for (const Message& note : notes) write_message(json, note);
  json.close(']');
}

std::string to_json(const Message& message) {
  JsonWriter json;
  write_message(json, message);
  return json.take();
}

Error lacking(std::string_view request, const Message& operand) {
  return Error(Message{"wrong-type"} + "the request " + in_quotes(request) + " needs " + operand +
               ".");
}

}  // namespace wordladder::api
