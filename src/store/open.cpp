// Opens sets and games as they were saved. Nothing is solved afresh: a dictionary only checks them.
#include "dictionary/dictionary.hpp"
#include "game/instruction.hpp"
#include "language/built_in.hpp"
#include "puzzle/set_puzzles.hpp"
#include "puzzle/written.hpp"
#include "read/input.hpp"
#include "search/check.hpp"
#include "store/document.hpp"
#include "store/migration.hpp"
#include "wordladder/game.hpp"

namespace wordladder {
namespace detail {
namespace {

PuzzleSet preamble_of(const StoredDocument& document) {
  const JsonValue& rules = document.field(document.root(), "rules", JsonValue::object);
  const JsonValue& list = document.field(document.root(), "list", JsonValue::object);
  const std::string moves = lowered(joined(document.words(rules, "moves"), ","));
  const auto letters = [&](std::string_view key) {
    const std::string text = document.text(rules, key);
    return document.located(rules, [&] { return LetterSet(text); });
  };
  PuzzleSet set{
      .moves = document.located(rules, [&] { return Moves::parse(moves); }),
      .fingerprint = document.text(list, "fingerprint"),
      .folding = {document.flag(rules, "keep_case"), document.flag(rules, "ignore_accents"),
                  document.flag(rules, "turkish_case"), letters("keep_letters"),
                  letters("digraphs")},
      .language = lowered(printable(document.text(list, "language"))),
      .title = document.text(document.root(), "title"),
      .clean = document.flag(list, "clean"),
      .allow_offensive = document.flag(list, "allow_offensive")};
  if (const std::string name = document.text(list, "vocabulary"); !name.empty())
    set.vocabulary = document.located(list, [&] { return parse_vocabulary(name); });
  if (StoredDocument::has(document.root(), "words")) {
    const JsonValue& words = document.field(document.root(), "words", JsonValue::object);
    set.words = {document.words(words, "accepted"), document.words(words, "hints")};
  }
  return set;
}

// A puzzle that was made by hand may have no more than its ends and its par.
Puzzle puzzle_in(const StoredDocument& document, const JsonValue& object) {
  const auto has = [&](std::string_view key) { return StoredDocument::has(object, key); };
  Puzzle puzzle{.from = document.word(object, "from"),
                .to = document.word(object, "to"),
                .par = document.number(object, "par"),
                .solution = has("solution") ? document.words(object, "solution") : Ladder(),
                .detours = has("detours") ? document.number(object, "detours") : 0,
                .score = has("score") ? document.number(object, "score") : 0,
                .kept = document.flag(object, "kept"),
                .date = document.text(object, "date"),
                .theme = document.text(object, "theme"),
                .title = document.text(object, "title"),
                .written = has("written") ? document.words(object, "written") : Ladder(),
                .practice = has("practice") ? document.words(object, "practice") : Ladder()};
  for (const JsonValue& word : document.items(object, "graphemes"))
    puzzle.graphemes.push_back(document.words_in(word));
  for (const JsonValue& word : document.items(object, "sounds"))
    puzzle.sounds.push_back(document.words_in(word));
  for (const JsonValue& place : document.items(object, "scramble"))
    puzzle.scramble.push_back(document.number_in(place, "scramble"));
  if (const std::string solutions = document.text(object, "solutions"); has("solutions"))
    puzzle.solutions = document.located(object, [&] { return Count::parse(solutions); });
  for (const JsonValue& clue : document.items(object, "clues")) {
    if (clue.kind != JsonValue::string)
      throw document.fault(clue, "a clue must be text in quotes.");
    puzzle.clues.push_back(clue.text);
  }
  // A setter who types in a solution or a difficulty need not mend the figures beside it.
  if (!puzzle.solution.empty() && (puzzle.steps() < puzzle.par || !puzzle.solvable()))
    puzzle.par = puzzle.steps();
  const std::string named = lowered(trim(document.text(object, "difficulty")));
  puzzle.difficulty = is_one_of(named, {"", "unsolvable"})
                          ? difficulty_of_stored(puzzle.score, document.version())
                          : document.located(object, [&] { return parse_difficulty(named); });
  return puzzle;
}

// A set lists its puzzles, and a game has one.
std::span<const JsonValue> entries_of(const StoredDocument& document) {
  const JsonValue& root = document.root();
  if (document.text(root, "format") == kGameFormat)
    return {&document.field(root, "puzzle", JsonValue::object), 1};
  return document.field(root, "puzzles", JsonValue::array).children;
}

// There may be no `dictionary`.
PuzzleSet set_in(const StoredDocument& document, const Dictionary* dictionary) {
  PuzzleSet set = preamble_of(document);
  const std::span<const JsonValue> entries = entries_of(document);
  for (const JsonValue& entry : entries) set.puzzles.push_back(puzzle_in(document, entry));
  migrate(set, document.version(), dictionary);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    Puzzle& puzzle = set.puzzles[i];
    document.located(entries[i], [&] {
      puzzle.from = normalize(puzzle.from, set.folding);
      puzzle.to = normalize(puzzle.to, set.folding);
      for (std::string& word : puzzle.solution) word = normalize(word, set.folding);
      require_well_formed(puzzle);
    });
    forget_stale_written(puzzle);
  }
  return set;
}

// `dictionary`, less any words that the set's own vocabulary did not have.
Dictionary words_for(const StoredDocument& document, const PuzzleSet& set,
                     const Dictionary& dictionary) {
  const bool may_be_english =
      may_be_unnamed_english(set, document.version()) && is_ready(dictionary);
  const std::string language = may_be_english ? std::string(kBuiltInCode) : set.language;
  if (!language.empty() && !dictionary.language().empty() && language != dictionary.language()) {
    throw Error(Message{"other-language"} + document.name() +
                " is in another language. Open it with " + Setting{"language", language} +
                (may_be_english ? ", or with the list that it was made with." : "."));
  }
  return narrowed(dictionary, set.vocabulary.value_or(Vocabulary::large), set.clean);
}

// A setter may have chosen any word of a ready list's language, however rare. A ready list can say
// nothing of the words of another list.
Verdict check_solution(const Puzzle& puzzle, const PuzzleSet& set, const Dictionary& words) {
  const bool can_judge = !is_ready(words) || !is_another_list(set, words);
  return check_steps(
      puzzle.solution, moves_of(puzzle, set.moves), set.folding, [&](const std::string& word) {
        return !can_judge || word == puzzle.from || word == puzzle.to || is_known(words, word);
      });
}

}  // namespace
}  // namespace detail

using detail::JsonValue;
using detail::StoredDocument;

PuzzleSet read_puzzles(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::text_of(data);
  const StoredDocument document(text, data.name, detail::kSetFormat);
  return detail::set_in(document, nullptr);
}

OpenedPuzzles open_puzzles(const Source& source, const Dictionary& dictionary) {
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::text_of(data);
  const StoredDocument document(text, data.name, detail::kSetFormat);
  OpenedPuzzles opened{detail::set_in(document, &dictionary)};
  const std::span<const JsonValue> entries = detail::entries_of(document);
  auto& [set, warnings] = opened;
  const Dictionary words = detail::words_for(document, set, dictionary);
  const bool is_own_list = words.fingerprint() == set.fingerprint;
  if (entries.empty()) warnings.push_back(data.name + " has no puzzles.");
  if (detail::is_another_list(set, words)) {
    warnings.push_back(data.name +
                       " was set with another word list. Its puzzles are as they were saved.");
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    Puzzle& puzzle = set.puzzles[i];
    const std::string name =
        "puzzle " + std::to_string(i + 1) + " (" + puzzle.from + " to " + puzzle.to + ")";
    if (set.language == words.language()) detail::add_written(puzzle, words);
    if (puzzle.solution.empty()) warnings.push_back(name + " was saved without a solution.");
    const Verdict verdict = detail::check_solution(puzzle, set, words);
    if (verdict.valid) continue;
    puzzle.kept |= is_own_list && detail::was_kept_for_its_clues(puzzle, document.version());
    if (is_own_list && !puzzle.kept) {
      throw document.fault(entries[i], "in " + name + ", step " + std::to_string(verdict.bad_step) +
                                           " is bad: " + verdict.reason);
    }
    warnings.push_back(name + " is as it was saved, though " + verdict.reason);
  }
  return opened;
}

Game Game::restore(const Dictionary& dictionary, std::string_view json) {
  const StoredDocument document(json, "the saved game", detail::kGameFormat);
  const JsonValue& root = document.root();
  PuzzleSet set = detail::set_in(document, &dictionary);
  const Dictionary words = detail::words_for(document, set, dictionary);
  Puzzle puzzle = std::move(set.puzzles.front());
  set.puzzles.clear();
  Game game(std::move(set), words, std::move(puzzle));

  const Ladder ladder = document.words(root, "ladder");
  for (std::size_t i = 1; i < ladder.size(); ++i) {
    game.own_words_.insert(normalize(ladder[i], game.set_.folding));
    if (const auto fault = game.play(ladder[i]))
      throw Error("the saved game does not hold: " + *fault);
  }
  for (const std::string& word : game.own_words_) {
    if (word != game.puzzle_.from && word != game.puzzle_.to && !detail::is_known(words, word))
      game.warning_ =
          "The word list has changed since this game was saved. Its own words still count.";
  }
  game.hints_ = document.number(root, "hints");
  for (const JsonValue& entry : document.items(root, "hinted")) {
    const int level =
        std::clamp(document.number(entry, "level"), 1, static_cast<int>(HintLevel::word));
    game.hinted_.emplace(document.word(entry, "at"), static_cast<HintLevel>(level));
  }
  game.gave_up_ = document.flag(root, "gave_up_before");
  if (document.field(root, "given_up", JsonValue::boolean).text == "true") game.give_up();
  return game;
}

}  // namespace wordladder
