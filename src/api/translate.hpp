// Turns a request's options into the library's own types. Each names the requests that it reads.
#pragma once

#include "api/request.hpp"
#include "wordladder/game.hpp"
#include "wordladder/judge.hpp"
#include "wordladder/render.hpp"
#include "wordladder/word_lists.hpp"

namespace wordladder::api {

FileOptions file_options_of(const Request& request);  // "file"
Folding folding_of(const Request& request);           // "lists"
ReadOptions read_options_of(const Request& request);  // "lists file", and perhaps "load"

// The request's own list or else the ready list of `language`, and then the words that it adds.
std::vector<Source> sources_of(const Request& request, const std::string& language);

Moves moves_of(const Request& request);
RequireListed require_listed_of(const Request& request);
std::string_view name_of(RequireListed rule);
Rules rules_of(const Request& request);  // "rules"

JudgeOptions judge_options_of(const Request& request);  // "judge"
CaseOptions case_options_of(const Request& request);    // "cases"

Style with_worksheet_options(Style style, const Request& request);  // "worksheet"

// The one that was given, or a fresh one.
std::uint64_t seed_of(const Request& request);

// `glossary` is called only if clues are wanted, since making one may read the lists again.
using GlossaryMaker = std::function<Glossary()>;
HintOptions hint_options_of(const Request& request, const GlossaryMaker& glossary);  // "hint moves"

// "puzzles", and perhaps "generate". `language` is that of the words, which has the themes.
PuzzleRequest puzzle_request_of(const Request& request, const std::string& language,
                                const GlossaryMaker& glossary);

}  // namespace wordladder::api
