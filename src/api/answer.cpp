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

// Beside each is its result. What is not known is null.
// clang-format off
constexpr auto kKinds = std::to_array<Kind>({
  {"describe", "", answer_describe},          // {size, language, knows_familiarity,
                                              //  expects_listed_words, notes}
  {"report", "", answer_report},              // As `words --report` writes it.
  {"fingerprint", "", answer_fingerprint},    // A string.
  {"words", "load", answer_words},            // The words.
  {"letters", "word", answer_letters},        // The word's letters.
  {"mark", "word", answer_mark},              // A string.
  {"base", "word", answer_base},              // A string.
  {"written", "word", answer_written},        // A string.
  {"details", "word", answer_details},        // {word, vocabulary, familiarity, mark, base,
                                              //  frequency}
  {"unlisted", "word", answer_unlisted},      // {word, reason, meant, vocabulary, left_out_as}
  {"define", "word", answer_define},          // [{word, part_of_speech, text, mark, list}]
  {"clue", "word", answer_clue},              // A string.
  {"has-meanings", "", answer_has_meanings},  // True or false.

  {"neighbors", "word moves", answer_neighbors},  // The words.
  {"explore", "word moves", answer_explore},      // The words of each level.
  {"advice", "ends rules", answer_advice},        // {reason, slips, remedies}
  {"everyday", "ends rules", answer_everyday},    // A ladder.
  {"problem", "text", answer_problem},            // {from, to, words, require_listed, counts_steps}
  {"grade", "ends grade", answer_grade},          // As `check --problem` writes it.

  {"generate", "puzzles generate", answer_generate},       // {stored, complete, notes, left_out}
  {"open-set", "set opening", answer_open_set},            // The same.
  {"sizes", "puzzles generate", answer_sizes},             // [{letters, steps}]
  {"write-set", "set worksheet output", answer_write_set}, // JSON, HTML, SVG, or PDF in base 64.
  {"themes", "themes", answer_themes},                     // [{name, title}]
  {"stages", "", answer_stages},                           // [{name, graphemes}]
  {"typed-words", "text", answer_typed_words},             // [{word, clue}]

  {"check", "check moves", answer_check},  // {ladder, valid, par, bad_step, reason}
  {"split", "text", answer_split},         // The ladders of a pasted text, one to a line.
  {"hint", "hint moves", answer_hint},     // {level, steps_left, extra_steps, position,
                                           //  instruction, clue, word, text}
  {"turn", "turn", answer_turn},           // {outcome, saved, ladder, par, hints, state,
                                           //  won_cleanly, result, clue, warning, headings}
  {"tiles", "tiles", answer_tiles},        // For each word, [{letter, changed, placed,
                                           //  written}].
});
// clang-format on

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
    for (const Option* option : checked.options()) {
      if (option->caller == Caller::operand && option->usual.empty() && !checked.has(option->name))
        throw lacking(request, Message() + Setting{std::string(option->name)});
    }
    JsonWriter json;
    kind.answer(checked, context, json);
    return json.take();
  }
  throw Error("there is no request " + in_quotes(request) + ".");
}

std::string as_json_member(const Setting& setting) {
  using enum Setting::Kind;
  const auto& [option, value, kind] = setting;
  const std::string name = '"' + option + '"';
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
