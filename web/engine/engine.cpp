// The library as the page's worker sees it. Each function takes one object and returns
// `{value}` or `{error}`; `src/protocol.ts` gives their types.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <optional>

#include "wordladder/wordladder.hpp"

namespace wordladder::web {
namespace {

using emscripten::val;

std::string text(const val& request, const char* name) { return request[name].as<std::string>(); }

template <class Items, class Convert>
val array_of(const Items& items, Convert convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", convert(item));
  return array;
}

val array_of(const std::vector<std::string>& words) {
  return array_of(words, [](const std::string& word) { return word; });
}

val object_of(std::initializer_list<std::pair<const char*, val>> fields) {
  val object = val::object();
  for (const auto& [name, value] : fields) object.set(name, value);
  return object;
}

template <class Write>
val written(Write write) {
  std::string all;
  write([&](std::string_view piece) { all += piece; });
  return val(all);
}

// Names the control of the page that sets an option.
std::string as_control(const Setting& setting) {
  if (setting.option == "header") {
    return setting.kind == Setting::Kind::on ? "“a header” under First row"
                                             : "“a word” under First row";
  }
  if (setting.option == "keep-punctuation") return "“keep punctuation”";
  if (setting.option == "read-as") return "“" + setting.value + "” under Read as";
  if (setting.value.empty()) return "the " + setting.option + " box";
  const bool literal = setting.kind != Setting::Kind::placeholder;
  return (literal ? "“" + setting.value + "”" : "its number") + " in the " + setting.option +
         " box";
}

struct Session {
  WordLists lists{{Source::english()}};
  std::optional<Game> game;

  [[nodiscard]] Dictionary playable() const { return lists.for_puzzles(); }
};

Session& session() {
  static Session current;
  return current;
}

val open_list(const val& request) {
  ReadOptions options;
  options.format = text(request, "readAs");
  options.separator = text(request, "separator");
  if (const std::string skip = text(request, "skip"); !skip.empty())
    options.skip = std::strtoul(skip.c_str(), nullptr, 10);
  options.column = text(request, "column");
  options.encoding = text(request, "encoding");
  options.ranked = request["ranked"].as<bool>();
  options.keep_punctuation = request["keepPunctuation"].as<bool>();
  if (const std::string first = text(request, "firstRow"); !first.empty())
    options.header = first == "header";
  const WordLists lists(
      {Source::bytes(text(request, "name"), text(request, "content"), text(request, "affixes"))},
      options);
  const Dictionary dictionary = lists.read();
  session() = {lists};
  const auto worded = [](const Message& message) { return message.text(as_control); };
  return object_of({{"report", written([&](const Writer& writer) {
                       write_reports(dictionary, {Format::json}, writer);
                     })},
                    {"notes", array_of(dictionary.reports().front().messages, worded)}});
}

val use_english(const val& /*request*/) {
  session() = Session();
  return val::null();
}

struct Question {
  explicit Question(const val& request)
      : from(text(request, "from")),
        to(text(request, "to")),
        lists(session().lists.with(parse_vocabulary(text(request, "vocabulary")))) {
    rules.moves = Moves::parse(text(request, "moves"));
    rules.via = emscripten::vecFromJSArray<std::string>(request["via"]);
    rules.avoid = emscripten::vecFromJSArray<std::string>(request["avoid"]);
  }

  [[nodiscard]] Ladders solve() const { return Solver(lists.read()).solve(from, to, rules); }

  std::string from;
  std::string to;
  WordLists lists;
  Rules rules;
};

val answer(const val& request) {
  return written([&](const Writer& writer) {
    AnswerWriter({}, {Format::json}, writer).write(Question(request).solve());
  });
}

val tiles(const Ladder& ladder, const std::string& goal) {
  return array_of(tiles_of(ladder, goal), [](const std::vector<Tile>& row) {
    return array_of(row, [](const Tile& tile) {
      return object_of({{"letter", val(tile.letter)},
                        {"changed", val(tile.changed)},
                        {"placed", val(tile.placed)}});
    });
  });
}

val details(const val& request) {
  const Question question(request);
  const Ladders ladders = question.solve();
  const Ladder route = ladders.most_familiar();
  const bool drawable = !ladders.empty() && ladders.graph_size() <= kMaxPictureWords;
  Ladder unlisted{ladders.from(), ladders.to()};
  std::erase_if(unlisted,
                [&](const std::string& word) { return question.lists.read().contains(word); });
  const Advice advice = ladders.empty() && ladders.complete()
                            ? advise(question.lists, ladders.from(), ladders.to(), question.rules)
                            : Advice();
  return object_of(
      {{"tiles", tiles(route, ladders.to())},
       {"svg", val(drawable ? to_svg(ladders.graph(), route) : "")},
       {"unlisted", array_of(unlisted)},
       {"reason", val(advice.reason)},
       {"slips",
        array_of(advice.slips,
                 [](const Advice::Slip& slip) {
                   return object_of({{"word", val(slip.word)}, {"meant", array_of(slip.meant)}});
                 })},
       {"remedies", array_of(advice.remedies, [](const Remedy& remedy) {
          return object_of({{"option", val(remedy.option)},
                            {"value", val(remedy.value)},
                            {"length", val(remedy.length)}});
        })}});
}

PuzzleSet puzzles_for(const val& request) {
  PuzzleRequest options{.date = text(request, "date")};
  if (options.date.empty()) {
    options.letters = request["letters"].as<std::size_t>();
    options.steps = request["steps"].as<int>();
    options.number = request["number"].as<std::size_t>();
    options.seed = request["seed"].as<std::uint32_t>();
    const std::string difficulty = text(request, "difficulty");
    if (!difficulty.empty()) options.difficulty = parse_difficulty(difficulty);
  }
  try {
    if (PuzzleSet set = make_puzzles(session().playable(), options); !set.puzzles.empty())
      return set;
  } catch (const Error& error) {
    // The page has no control for the effort.
    if (error.message().code != "cut-short") throw;
    throw Error("a long search found no fair puzzle of that size and difficulty. Try another.");
  }
  throw Error("this word list has no fair puzzle of that size and difficulty.");
}

val worksheet(const val& request) {
  const PuzzleSet set = puzzles_for(request);
  return object_of(
      {{"html", written([&](const Writer& writer) { write_puzzles(set, {Format::html}, writer); })},
       {"json", val(to_json(set))},
       {"count", val(set.puzzles.size())}});
}

val board(const std::string& refusal = {}, const std::optional<Hint>& hint = {}) {
  const Game& game = session().game.value();
  const Puzzle& puzzle = game.puzzle();
  const bool over = game.state() != Game::State::playing;
  return object_of({{"from", val(puzzle.from)},
                    {"to", val(puzzle.to)},
                    {"par", val(game.par())},
                    {"difficulty", val(std::string(to_string(puzzle.difficulty())))},
                    {"rungs", tiles(game.ladder(), puzzle.to)},
                    {"goal", tiles({puzzle.to}, puzzle.to)[0]},
                    {"won", val(game.state() == Game::State::won)},
                    {"result", val(game.result())},
                    {"solution", array_of(over ? puzzle.solution : Ladder())},
                    {"refusal", val(refusal)},
                    {"hint", val(hint ? hint->word : "")},
                    {"saved", val(game.save())}});
}

val new_game(const val& request) {
  session().game.emplace(session().playable(), puzzles_for(request).puzzles.front());
  return board();
}

val pair_game(const val& request) {
  const Dictionary dictionary = session().playable();
  const std::string from = text(request, "from");
  const std::string to = text(request, "to");
  const std::optional<Puzzle> puzzle = make_puzzle(dictionary, from, to);
  if (!puzzle) throw Error("no ladder: " + explain_no_ladder(dictionary, from, to));
  session().game.emplace(dictionary, *puzzle);
  return board();
}

val restore_game(const val& request) {
  session().game = Game::restore(session().playable(), text(request, "saved"));
  val restored = board();
  restored.set("warning", session().game->warning());
  return restored;
}

val act(const val& request) {
  if (!session().game) throw Error("no game is open.");
  Game& game = *session().game;
  const std::string action = text(request, "action");
  if (action == "play") return board(game.play(text(request, "word")).value_or(""));
  if (action == "hint") return board("", game.hint());
  if (action == "undo") game.undo();
  if (action == "give-up") game.give_up();
  if (action == "restart") game.restart();
  return board();
}

template <val (*Function)(const val&)>
val guarded(const val& request) {
  try {
    return object_of({{"value", Function(request)}});
  } catch (const std::bad_alloc&) {
    return object_of({{"error", val("there is not enough memory for this list.")}});
  } catch (const Error& error) {
    return object_of({{"error", val(error.message().text(as_control))}});
  } catch (const std::exception& error) {
    return object_of({{"error", val(std::string(error.what()))}});
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(wordladder) {
  emscripten::function("openList", guarded<open_list>);
  emscripten::function("useEnglish", guarded<use_english>);
  emscripten::function("answer", guarded<answer>);
  emscripten::function("details", guarded<details>);
  emscripten::function("worksheet", guarded<worksheet>);
  emscripten::function("newGame", guarded<new_game>);
  emscripten::function("pairGame", guarded<pair_game>);
  emscripten::function("restoreGame", guarded<restore_game>);
  emscripten::function("act", guarded<act>);
}

}  // namespace wordladder::web
