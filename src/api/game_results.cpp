// Answers the requests of a player. A game crosses in its stored form, so nothing is kept for it.
#include "api/results.hpp"
#include "api/saved_set.hpp"
#include "dictionary/dictionary.hpp"
#include "wordladder/render.hpp"

namespace wordladder::api {
namespace {

void write_told(JsonWriter& json, const std::optional<Hint>& hint, const Context& context) {
  if (!hint) return void(json.null());
  json.open('{').field("level", static_cast<int>(hint->level));
  json.field("steps_left", hint->steps_left).field("extra_steps", hint->extra_steps);
  json.field_if("position", hint->position != 0, hint->position);
  text_or_null(json, "instruction", hint->instruction);
  text_or_null(json, "clue", hint->clue);
  text_or_null(json, "word", hint->word);
  json.field("text", hint_text(*hint, "", {.written = detail::writing_of(context.playable())}))
      .close('}');
}

// The saved game, or a new one of one of the set's puzzles.
Game game_of(const Request& request, const Dictionary& words) {
  if (request.has("game")) return Game::restore(words, request.text("game"));
  if (!request.has("set"))
    throw lacking("turn", Message() + Setting{"set"} + " or " + Setting{"game"});
  const PuzzleSet set = open_puzzles(request.sources("set").front(), words).set;
  return {words, set.puzzles[chosen_place(request, set)], set.moves};
}

// Writes what came of it: why a word is refused, whether one was taken back, or a hint.
void take_action(const Request& request, const Context& context, Game& game, JsonWriter& json) {
  const std::string action = request.text("action");
  if (action == "hint") return write_told(json, game.next_hint(context.glossary()), context);
  if (action == "reveal") return write_told(json, game.hint(), context);
  if (action == "told" && game.hints() > 0)
    return write_told(json, game.told(context.glossary()), context);
  if (action == "undo") return void(json.value(game.undo()));
  if (action == "give-up") game.give_up();
  if (action == "restart") game.restart();
  const auto refusal = action == "play" ? game.play(request.text("word")) : std::nullopt;
  refusal ? json.value(*refusal) : json.null();
}

}  // namespace

void answer_check(const Request& request, const Context& context, JsonWriter& json) {
  const Verdict verdict = check_ladder(context.playable(), request.words("ladder"),
                                       moves_of(request), require_listed_of(request));
  json.open('{').field("ladder", verdict.ladder).field("valid", verdict.valid);
  json.field_if("par", verdict.valid, verdict.par);
  text_or_null(json.field_if("bad_step", !verdict.valid, verdict.bad_step), "reason",
               verdict.reason);
  json.close('}');
}

void answer_split(const Request& request, const Context&, JsonWriter& json) {
  json.value(split_ladders(request.sources("text").front(), Several::always));
}

void answer_hint(const Request& request, const Context& context, JsonWriter& json) {
  write_told(json,
             make_hint(context.playable(), request.words("ladder"), request.text("to"),
                       hint_options_of(request, context.glossary)),
             context);
}

void answer_turn(const Request& request, const Context& context, JsonWriter& json) {
  constexpr std::array<std::string_view, 3> kStates{"playing", "won", "given-up"};
  constexpr std::array<std::string_view, 3> kHeadings{"nearer", "level", "further"};
  Game game = game_of(request, context.playable());
  take_action(request, context, game, json.open('{').key("outcome"));
  json.field("saved", game.save()).field("ladder", game.ladder());
  json.field("par", game.par()).field("hints", game.hints());
  json.field("state", kStates.at(static_cast<std::size_t>(game.state())));
  text_or_null(json.field("won_cleanly", game.won_cleanly()), "result", game.result());
  write_told(json.key("clue"), game.clue(), context);
  text_or_null(json, "warning", game.warning());
  json.key("headings").open('[');
  for (const Game::Heading heading : game.headings())
    json.value(kHeadings.at(static_cast<std::size_t>(heading)));
  json.close(']').close('}');
}

void answer_tiles(const Request& request, const Context& context, JsonWriter& json) {
  const Dictionary words = context.words();
  json.open('[');
  for (const auto& row : tiles_of(request.words("ladder"), request.text("to"),
                                  words.folding().digraphs, detail::writing_of(words))) {
    json.open('[');
    for (const Tile& tile : row) {
      json.open('{').field("letter", tile.letter).field("changed", tile.changed);
      json.field("placed", tile.placed).field("written", tile.written).close('}');
    }
    json.close(']');
  }
  json.close(']');
}

}  // namespace wordladder::api
