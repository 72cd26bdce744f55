#include "api/translate.hpp"

#include <random>

#include "base/strings.hpp"

namespace wordladder::api {

namespace {

// The command line says `--no-header`, where a program gives false.
std::optional<bool> on_or_off(const Request& request, const std::string& name) {
  return request.has("no-" + name) ? false : request.flag(name);
}

}  // namespace

FileOptions file_options_of(const Request& request) {
  return {.format = request.text("read-as"),
          .separator = request.text("separator"),
          .skip = request.number("skip"),
          .header = on_or_off(request, "header"),
          .column = request.text("column"),
          .encoding = request.text("encoding"),
          .frequency = request.text("frequency"),
          .ranked = request.has("ranked")};
}

Folding folding_of(const Request& request) {
  return {.keep_case = request.has("keep-case"),
          .ignore_accents = request.has("ignore-accents"),
          .turkish_case = request.has("turkish-case"),
          .keep_letters = LetterSet(detail::joined(request.words("keep-letters"), ",")),
          .digraphs = LetterSet(detail::joined(request.words("digraphs"), ","))};
}

ReadOptions read_options_of(const Request& request) {
  ReadOptions options{.folding = folding_of(request),
                      .no_names = request.has("no-names"),
                      .keep_punctuation = request.has("keep-punctuation"),
                      .file = file_options_of(request),
                      .exclude = request.sources("exclude"),
                      .letters = static_cast<std::size_t>(request.number("letters").value_or(0)),
                      .language = request.text("language"),
                      .clean = request.has("clean"),
                      .allow_offensive = request.has("allow-offensive")};
  if (request.has("vocabulary")) options.vocabulary = parse_vocabulary(request.text("vocabulary"));
  if (request.has("spelling")) options.spelling = parse_country(request.text("spelling"));
  return options;
}

std::vector<Source> sources_of(const Request& request, const std::string& language) {
  std::vector<Source> sources = request.sources("dict");
  if (sources.empty()) sources = {language.empty() ? Source::english() : Source::ready(language)};
  for (const Source& more : request.sources("add")) sources.push_back(more);
  return sources;
}

Moves moves_of(const Request& request) {
  return request.has("moves") ? Moves::parse(request.text("moves")) : Moves();
}

RequireListed require_listed_of(const Request& request) {
  if (!request.has("require-listed")) return RequireListed::none;
  const std::string ends = request.text("require-listed");
  if (ends == "both") return RequireListed::both;
  return ends == "to" ? RequireListed::to : RequireListed::none;
}

std::string_view name_of(RequireListed rule) {
  if (rule == RequireListed::both) return "both";
  return rule == RequireListed::to ? "to" : "none";
}

Rules rules_of(const Request& request) {
  Rules rules{.moves = moves_of(request),
              .require_listed = require_listed_of(request),
              .avoid = request.words("avoid"),
              .via = request.words("via"),
              .easiest = request.has("easiest")};
  // A pattern's rungs stand apart, whatever punctuation the list's words may have.
  for (const std::string& rungs : request.words("pattern"))
    detail::for_each_piece(rungs, " ,\t", [&](auto rung) { rules.pattern.emplace_back(rung); });
  if (const std::optional<Range> steps = request.range("steps")) {
    rules.steps = steps->least;
    if (steps->most != steps->least) rules.most_steps = steps->most;
  }
  if (request.has("effort")) rules.effort = request.number("effort").value();
  if (request.has("cost")) rules.cost = parse_cost(request.text("cost"));
  if (request.has("best")) rules.best = request.number("best");
  return rules;
}

JudgeOptions judge_options_of(const Request& request) {
  JudgeOptions options{.seed = request.number("seed").value()};
  if (request.has("task"))
    options.task = request.text("task") == "ladders" ? Task::ladders : Task::length;
  if (request.has("require-listed")) options.require_listed = require_listed_of(request);
  if (request.has("time-limit"))
    options.time_limit = std::chrono::milliseconds(request.number("time-limit").value());
  return options;
}

CaseOptions case_options_of(const Request& request) {
  const JudgeOptions given = judge_options_of(request);
  CaseOptions options{.seed = given.seed,
                      .number = static_cast<std::size_t>(request.number("number").value())};
  options.task = given.task.value_or(options.task);
  options.require_listed = given.require_listed.value_or(options.require_listed);
  return options;
}

Style with_worksheet_options(Style style, const Request& request) {
  style.word_bank = on_or_off(request, "word-bank");
  style.instructions = on_or_off(request, "instructions");
  style.first_letter = request.has("first-letter");
  style.hide_last = request.has("hide-last");
  style.bottom_up = request.has("bottom-up");
  style.book = request.has("book");
  if (request.has("paper")) style.paper = parse_paper(request.text("paper"));
  return style;
}

std::uint64_t seed_of(const Request& request) {
  return request.has("seed") ? request.number("seed").value() : std::random_device()();
}

HintOptions hint_options_of(const Request& request, const GlossaryMaker& glossary) {
  HintOptions options{.level = static_cast<HintLevel>(request.number("level").value()),
                      .moves = moves_of(request),
                      .avoid = request.words("avoid"),
                      .easiest = request.has("easiest")};
  if (options.level == HintLevel::clue) options.glossary = glossary();
  return options;
}

}  // namespace wordladder::api
