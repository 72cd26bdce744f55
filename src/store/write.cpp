// Writes sets and games. A later release must still open every version that was ever written.
#include "dictionary/dictionary.hpp"
#include "game/instruction.hpp"
#include "store/document.hpp"
#include "text/json_writer.hpp"
#include "wordladder/game.hpp"

namespace wordladder {
namespace {

using detail::JsonWriter;

// Leaves the document open for more fields.
JsonWriter preamble(std::string_view format, const PuzzleSet& set) {
  JsonWriter json;
  const auto text_if_any = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) json.field(key, text);
  };
  const auto flag = [&](std::string_view key, bool is_on) {
    if (is_on) json.field(key, true);
  };
  json.open('{').field("format", format).field("version", detail::kStoredVersion);
  json.key("rules").open('{').field("moves", detail::pieces(set.moves.to_string(), ","));
  flag("keep_case", set.folding.keep_case);
  flag("ignore_accents", set.folding.ignore_accents);
  flag("turkish_case", set.folding.turkish_case);
  text_if_any("keep_letters", set.folding.keep_letters.text());
  text_if_any("digraphs", set.folding.digraphs.text());
  json.close('}').key("list").open('{').field("fingerprint", set.fingerprint);
  text_if_any("language", set.language);
  text_if_any("vocabulary", set.vocabulary ? to_string(*set.vocabulary) : "");
  flag("clean", set.clean);
  flag("allow_offensive", set.allow_offensive);
  json.close('}');
  text_if_any("title", set.title);
  return json;
}

void write_puzzle(JsonWriter& json, const Puzzle& puzzle, const PuzzleSet& set,
                  std::optional<detail::Phrases>& phrases) {
  json.open('{').field("from", puzzle.from).field("to", puzzle.to).field("par", puzzle.par);
  json.field("difficulty", difficulty_name(puzzle)).field("score", puzzle.score);
  json.field("detours", puzzle.detours).field("solutions", puzzle.solutions.to_string());
  json.field("solution", puzzle.solution);
  if (puzzle.kept) json.field("kept", true);
  if (!puzzle.date.empty()) json.field("date", puzzle.date);
  if (!puzzle.date.empty() || !puzzle.theme.empty()) json.field("theme", puzzle.theme);
  if (!puzzle.title.empty()) json.field("title", puzzle.title);
  const auto list_if_any = [&](std::string_view key, const auto& list) {
    if (!list.empty()) json.field(key, list);
  };
  list_if_any("written", puzzle.written);
  list_if_any("practice", puzzle.practice);
  list_if_any("graphemes", puzzle.graphemes);
  list_if_any("sounds", puzzle.sounds);
  list_if_any("clues", puzzle.clues);
  list_if_any("scramble", puzzle.scramble);
  if (detail::is_instructed(puzzle, set.moves)) {
    if (!phrases) phrases.emplace(set.language);
    json.field("instructions", instructions_along(puzzle, set, *phrases));
  }
  json.close('}');
}

}  // namespace

std::string to_json(const PuzzleSet& set) {
  JsonWriter json = preamble(detail::kSetFormat, set);
  json.key("puzzles").open('[');
  std::optional<detail::Phrases> phrases;
  for (const Puzzle& puzzle : set.puzzles) write_puzzle(json.new_line(), puzzle, set, phrases);
  json.new_line().close(']');
  if (set.words) {
    json.key("words").open('{').new_line().field("accepted", set.words->accepted);
    json.new_line().field("hints", set.words->hints).new_line().close('}');
  }
  return json.close('}').end_line();
}

std::string Game::save() const {
  JsonWriter json = preamble(detail::kGameFormat, set_);
  std::optional<detail::Phrases> phrases;
  write_puzzle(json.key("puzzle"), puzzle_, set_, phrases);
  json.field("ladder", ladder_).field("hints", hints_).field("given_up", state_ == State::given_up);
  if (gave_up_ && state_ != State::given_up) json.field("gave_up_before", true);
  if (!hinted_.empty()) {
    json.key("hinted").open('[');
    for (const auto& [word, level] : hinted_)
      json.open('{').field("at", word).field("level", static_cast<int>(level)).close('}');
    json.close(']');
  }
  return json.close('}').end_line();
}

}  // namespace wordladder
