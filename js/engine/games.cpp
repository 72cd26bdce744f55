// Checking a ladder, hints, and games.
#include "puzzles.hpp"

namespace wordladder::js {
namespace {

Ladder ladder_of(const Fields& request) {
  return request.has("pasted") ? split_ladder(request.text("pasted")) : request.words("ladder");
}

val check(const Fields& request) {
  const Verdict verdict = check_ladder(playable(request), ladder_of(request), moves_of(request),
                                       required_ends(request));
  return object_of({{"ladder", to_js(verdict.ladder)},
                    {"valid", val(verdict.valid)},
                    {"par", verdict.valid ? val(verdict.par) : val::null()},
                    {"badStep", verdict.valid ? val::null() : val(verdict.bad_step)},
                    {"reason", or_null(verdict.reason)}});
}

val hint_to_js(const std::optional<Hint>& hint) {
  if (!hint) return val::null();
  return object_of({{"level", val(static_cast<int>(hint->level))},
                    {"stepsLeft", val(hint->steps_left)},
                    {"extraSteps", val(hint->extra_steps)},
                    {"position", hint->position == 0 ? val::null() : val(hint->position)},
                    {"instruction", or_null(hint->instruction)},
                    {"clue", or_null(hint->clue)},
                    {"word", or_null(hint->word)},
                    {"text", val(hint_text(*hint, ""))}});
}

val hint(const Fields& request) {
  HintOptions options{static_cast<HintLevel>(request.number("level").value_or(4)),
                      moves_of(request), request.words("avoid"), request.flag("easiest")};
  if (options.level == HintLevel::clue) options.glossary = words_of(request).glossary();
  return hint_to_js(
      make_hint(playable(request), ladder_of(request), request.text("target"), options));
}

val new_game(const Fields& request) {
  const Fields puzzle = request.object("puzzle");
  return hold(Game(playable(request), puzzle_of(puzzle), moves_of(puzzle)));
}

val restore_game(const Fields& request) {
  return hold(Game::restore(playable(request), request.text("saved")));
}

Game& game_of(const Fields& request) { return request.held<Game>("game"); }

val position(const Fields& request) {
  const Game& game = game_of(request);
  constexpr std::array kStates{"playing", "won", "given-up"};
  return object_of({{"saved", val(game.save())},
                    {"ladder", to_js(game.ladder())},
                    {"par", val(game.par())},
                    {"hints", val(game.hints())},
                    {"state", val(kStates.at(static_cast<std::size_t>(game.state())))},
                    {"wonCleanly", val(game.won_cleanly())},
                    {"result", or_null(game.result())},
                    {"clue", hint_to_js(game.clue())},
                    {"warning", or_null(game.warning())}});
}

val play(const Fields& request) {
  return or_null(game_of(request).play(request.text("word")).value_or(""));
}

val undo(const Fields& request) { return val(game_of(request).undo()); }

val next_hint(const Fields& request) {
  return hint_to_js(game_of(request).next_hint(words_of(request).glossary()));
}

val told(const Fields& request) {
  const Game& game = game_of(request);
  // Making the glossary may read a list again, or need a file.
  if (game.hints() == 0) return val::null();
  return hint_to_js(game.told(words_of(request).glossary()));
}

val reveal(const Fields& request) { return hint_to_js(game_of(request).hint()); }

val give_up(const Fields& request) {
  game_of(request).give_up();
  return val::undefined();
}

val restart(const Fields& request) {
  game_of(request).restart();
  return val::undefined();
}

}  // namespace

EMSCRIPTEN_BINDINGS(games) {
  define("check", check);
  define("hint", hint);
  define("newGame", new_game);
  define("restoreGame", restore_game);
  define("position", position);
  define("play", play);
  define("undo", undo);
  define("nextHint", next_hint);
  define("told", told);
  define("reveal", reveal);
  define("giveUp", give_up);
  define("restart", restart);
}

}  // namespace wordladder::js
