// Answers the requests that set, open and write puzzles. A set crosses in its stored form.
#include <map>

#include "api/results.hpp"
#include "api/saved_set.hpp"
#include "read/reader.hpp"
#include "render/sheet_document.hpp"

namespace wordladder::api {
namespace {

PuzzleRequest puzzles_asked_for(const Request& request, const Context& context) {
  PuzzleRequest asked = puzzle_request_of(request, context.playable().language(), context.glossary);
  asked.control = context.control;
  return asked;
}

void write_made_set(JsonWriter& json, const PuzzleSet& set) {
  json.open('{').field("stored", to_json(set)).field("complete", set.complete);
  write_notes(json, set.notes);
  json.field("left_out", set.left_out).close('}');
}

}  // namespace

void answer_generate(const Request& request, const Context& context, JsonWriter& json) {
  write_made_set(json, make_puzzles(context.playable(), puzzles_asked_for(request, context)));
}

void answer_sizes(const Request& request, const Context& context, JsonWriter& json) {
  json.open('[');
  for (const PuzzleSize size :
       sizes_that_fit(context.playable(), puzzles_asked_for(request, context)))
    json.open('{').field("letters", size.letters).field("steps", size.steps).close('}');
  json.close(']');
}

void answer_open_set(const Request& request, const Context& context, JsonWriter& json) {
  auto [set, warnings] =
      reopen(request.sources("set").front(), request, context.playable(), context.glossary);
  for (const std::string& warning : warnings) set.notes.push_back(Message{} + warning);
  write_made_set(json, set);
}

// It does without `write_puzzles`, whose other formats the JavaScript package need not carry.
void answer_write_set(const Request& request, const Context&, JsonWriter& json) {
  PuzzleSet set = read_puzzles(request.sources("set").front());
  if (request.has("puzzle")) set.puzzles = {set.puzzles[chosen_place(request, set)]};
  const std::string name = request.text("format");
  const auto printed = [&](Format format) {
    return page::printed(set, with_worksheet_options({format}, request));
  };
  if (name == "pdf") {
    json.value(detail::base64(printed(Format::pdf)));
  } else if (name == "html" || name == "svg") {
    json.value(printed(name == "html" ? Format::html : Format::svg));
  } else if (name == "json" || name.empty()) {
    json.value(to_json(set));
  } else {
    throw Error(Message{"bad-option"} + Setting{"format"} + " must be json, html, svg or pdf.");
  }
}

void answer_themes(const Request& request, const Context&, JsonWriter& json) {
  json.open('[');
  for (const Theme& theme : themes(request.text("language")))
    json.open('{').field("name", theme.name).field("title", theme.title).close('}');
  json.close(']');
}

void answer_stages(const Request&, const Context&, JsonWriter& json) {
  json.open('[');
  for (const Stage& stage : stages())
    json.open('{').field("name", stage.name).field("graphemes", stage.graphemes).close('}');
  json.close(']');
}

void answer_typed_words(const Request& request, const Context& context, JsonWriter& json) {
  const auto typed = detail::read_typed_words(request.sources("text").front(), {}, context.control);
  std::map<std::string_view, std::string_view> clues;
  for (const Meaning& clue : typed.clues) clues.emplace(clue.word, clue.text);
  json.open('[');
  for (const std::string& word : typed.words) {
    text_or_null(json.open('{').field("word", word), "clue", clues[word]);
    json.close('}');
  }
  json.close(']');
}

}  // namespace wordladder::api
