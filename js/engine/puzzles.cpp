// Setting puzzles, and writing sets of them.
#include "puzzles.hpp"

namespace wordladder::js {

Puzzle puzzle_of(const Fields& stored) {
  const auto checked = [](const std::string& word) { return normalize(word, {.keep_case = true}); };
  Puzzle puzzle{.from = checked(stored.text("from")),
                .to = checked(stored.text("to")),
                .par = stored.number("par").value_or(0),
                .solutions = Count::parse(stored.text("solutions")),
                .detours = stored.number("detours").value_or(0),
                .score = stored.number("score").value_or(0),
                .kept = stored.flag("kept"),
                .clues = stored.words("clues"),
                .date = stored.text("date"),
                .theme = stored.text("theme")};
  for (const std::string& word : stored.words("solution")) puzzle.solution.push_back(checked(word));
  require_well_formed(puzzle);
  return puzzle;
}

namespace {

PuzzleRequest request_of(const Fields& given) {
  PuzzleRequest request;
  request.letters = given.number("letters");
  request.steps = given.number("steps");
  request.number = given.number("number");
  request.from = given.text("from");
  request.to = given.text("to");
  request.unique = given.flag("unique");
  if (given.has("difficulty")) request.difficulty = parse_difficulty(given.text("difficulty"));
  request.seed = given.large("seed").value_or(0);
  request.moves = moves_of(given);
  request.allow_offensive = given.flag("allowOffensive");
  request.effort = given.large("effort").value_or(request.effort);
  if (given.has("pairs")) request.pairs = source_of(given.object("pairs"));
  if (given.has("pairList")) request.pairs = given.ladders("pairList");
  if (given.has("theme")) request.theme = source_of(given.object("theme"));
  if (given.has("themeName")) request.theme = given.text("themeName");
  if (given.has("practice")) request.practice = source_of(given.object("practice"));
  request.date = given.text("date");
  request.days = given.number("days");
  if (given.flag("clues")) request.clues = words_of(given).glossary();
  return request;
}

val set_to_js(const PuzzleSet& set) {
  return object_of({{"stored", val(to_json(set))},
                    {"size", val(set.puzzles.size())},
                    {"complete", val(set.complete)},
                    {"notes", to_js(set.notes)},
                    {"leftOut", to_js(set.left_out)}});
}

val generate(const Fields& request) {
  PuzzleSet set = make_puzzles(playable(request), request_of(request));
  if (request.has("title")) set.title = printable(request.text("title"));
  return set_to_js(set);
}

val sizes(const Fields& request) {
  return array_of(sizes_that_fit(playable(request), request_of(request)), [](PuzzleSize size) {
    return object_of({{"letters", val(size.letters)}, {"steps", val(size.steps)}});
  });
}

val pair(const Fields& request) {
  const Dictionary dictionary = playable(request);
  const std::string from = request.text("from");
  const std::string to = request.text("to");
  PuzzleSet set = empty_set(dictionary, moves_of(request));
  const std::optional<Puzzle> puzzle = make_puzzle(dictionary, from, to, set.moves);
  if (!puzzle) {
    throw Error(Message{"no-ladder"} +
                "no ladder: " + explain_no_ladder(dictionary, from, to, {set.moves}));
  }
  set.puzzles = {*puzzle};
  return set_to_js(set);
}

val open_set(const Fields& request) {
  auto [set, warnings] = open_puzzles(source_of(request), playable(request));
  // A worksheet is written at once, so its language is fetched now.
  if (!set.language.empty()) Source::ready(set.language);
  for (const std::string& warning : warnings) set.notes.push_back(Message{} + warning);
  return set_to_js(set);
}

val write_set(const Fields& request) {
  PuzzleSet set = read_puzzles(Source::bytes("the set", request.text("preamble")));
  set.moves = moves_of(request);
  set.title = printable(request.text("title"));
  for (const Fields& puzzle : request.objects("puzzles")) set.puzzles.push_back(puzzle_of(puzzle));
  const Style style{.format = request.flag("html") ? Format::html : Format::json,
                    .word_bank = request.flag("wordBank")};
  return written([&](const Writer& writer) { write_puzzles(set, style, writer); });
}

val ready_themes(const Fields& request) {
  return array_of(themes(request.text("language")), [](const Theme& theme) {
    return object_of({{"name", val(theme.name)}, {"title", val(theme.title)}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzles) {
  define("generate", generate);
  define("sizes", sizes);
  define("pair", pair);
  define("openSet", open_set);
  define("writeSet", write_set);
  define("themes", ready_themes);
}

}  // namespace wordladder::js
