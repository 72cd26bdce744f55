// Answers the requests about a list, and about one word.
#include "api/results.hpp"
#include "wordladder/advice.hpp"
#include "wordladder/render.hpp"

namespace wordladder::api {
namespace {

void write_vocabulary(JsonWriter& json, std::optional<Vocabulary> vocabulary) {
  text_or_null(json, "vocabulary", vocabulary ? to_string(*vocabulary) : "");
}

void write_text(JsonWriter& json, std::string_view text) {
  text.empty() ? json.null() : json.value(text);
}

}  // namespace

void answer_describe(const Request&, const Context& context, JsonWriter& json) {
  const Dictionary words = context.words();
  std::vector<Message> notes;
  for (const ReadReport& report : words.reports())
    notes.insert(notes.end(), report.messages.begin(), report.messages.end());
  json.open('{').field("size", words.size());
  text_or_null(json, "language", words.language());
  json.field("knows_familiarity", words.knows_familiarity());
  json.field("expects_listed_words", expects_listed_words(words));
  write_notes(json, notes);
  json.close('}');
}

void answer_report(const Request&, const Context& context, JsonWriter& json) {
  write_reports(context.words(), {Format::json}, [&](auto piece) { json.verbatim(piece); });
}

void answer_fingerprint(const Request&, const Context& context, JsonWriter& json) {
  json.value(context.playable().fingerprint());
}

void answer_words(const Request& request, const Context& context, JsonWriter& json) {
  json.open('[');
  context.words().for_each_word([&](const std::string& word) { json.value(word); },
                                static_cast<std::size_t>(request.number("letters").value_or(0)));
  json.close(']');
}

void answer_letters(const Request& request, const Context& context, JsonWriter& json) {
  json.value(split_letters(request.text("word"), context.words().folding()));
}

void answer_mark(const Request& request, const Context& context, JsonWriter& json) {
  write_text(json, to_string(context.words().mark_of(request.text("word"))));
}

void answer_base(const Request& request, const Context& context, JsonWriter& json) {
  json.value(context.words().base_of(request.text("word")));
}

void answer_written(const Request& request, const Context& context, JsonWriter& json) {
  json.value(context.words().written(request.text("word")));
}

void answer_details(const Request& request, const Context& context, JsonWriter& json) {
  const std::optional<WordDetails> details = context.words().details_of(request.text("word"));
  if (!details) return void(json.null());
  write_vocabulary(json.open('{').field("word", details->word), details->vocabulary);
  json.field_if("familiarity", details->familiarity.has_value(), details->familiarity.value_or(0));
  text_or_null(json, "mark", to_string(details->mark));
  text_or_null(json, "base", details->base);
  json.field("frequency", details->frequency).close('}');
}

void answer_unlisted(const Request& request, const Context& context, JsonWriter& json) {
  const std::string word = request.text("word");
  if (context.words().contains(word)) return void(json.null());
  const Unlisted unlisted = (context.lists ? explain_unlisted(*context.lists, word)
                                           : explain_unlisted(context.words(), word))
                                .value();
  write_message(json.open('{').field("word", unlisted.word).key("reason"), unlisted.reason());
  write_vocabulary(json.field("meant", unlisted.meant), unlisted.vocabulary);
  text_or_null(json, "left_out_as", to_string(unlisted.left_out_as));
  json.close('}');
}

void answer_define(const Request& request, const Context& context, JsonWriter& json) {
  json.open('[');
  for (const Meaning& meaning : context.glossary().define(request.text("word"))) {
    text_or_null(json.open('{').field("word", meaning.word), "part_of_speech",
                 meaning.part_of_speech);
    text_or_null(json.field("text", meaning.text), "mark", to_string(meaning.mark));
    text_or_null(json, "list", meaning.list);
    json.close('}');
  }
  json.close(']');
}

void answer_clue(const Request& request, const Context& context, JsonWriter& json) {
  write_text(json, context.glossary().clue(request.text("word")));
}

void answer_has_meanings(const Request&, const Context& context, JsonWriter& json) {
  json.value(!context.glossary().empty());
}

}  // namespace wordladder::api
