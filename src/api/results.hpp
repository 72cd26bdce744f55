// What answers each request. Each writes one value of JSON.
#pragma once

#include "api/answer.hpp"
#include "text/json_writer.hpp"

namespace wordladder::api {

using detail::JsonWriter;
using Answerer = void(const Request&, const Context&, JsonWriter&);

// word_results.cpp
Answerer answer_describe, answer_report, answer_fingerprint, answer_words, answer_letters,
    answer_mark, answer_base, answer_written, answer_details, answer_unlisted, answer_define,
    answer_clue, answer_has_meanings;

// ladder_results.cpp
Answerer answer_neighbors, answer_explore, answer_advice, answer_everyday, answer_problem,
    answer_grade;

// puzzle_results.cpp
Answerer answer_generate, answer_sizes, answer_open_set, answer_write_set, answer_themes,
    answer_stages, answer_typed_words;

// game_results.cpp
Answerer answer_check, answer_split, answer_hint, answer_turn, answer_tiles;

void write_message(JsonWriter& json, const Message& message);
void write_notes(JsonWriter& json, const std::vector<Message>& notes);

// The value is null if `text` is empty.
inline void text_or_null(JsonWriter& json, std::string_view name, std::string_view text) {
  json.field_if(name, !text.empty(), text);
}

Error lacking(std::string_view request, const Message& operand);

}  // namespace wordladder::api
