// The stored forms of puzzle sets and games. A later release must still open every version here.
//
// Version 2 adds fields to version 1. What needs none of them is still written as version 1, for
// the programs that read that.
#include "access.hpp"
#include "dictionary.hpp"
#include "language/built_in.hpp"
#include "language/language.hpp"
#include "puzzle/dates.hpp"
#include "puzzle/instruction.hpp"
#include "read/literals.hpp"
#include "text/json_writer.hpp"
#include "wordladder/game.hpp"
#include "wordladder/solver.hpp"

namespace wordladder {
namespace {

using detail::JsonWriter;
using detail::Literal;

constexpr std::string_view kSetFormat = "wordladder-puzzles";
constexpr std::string_view kGameFormat = "wordladder-game";
constexpr int kLatestVersion = 2;

bool needs_version_2(const Puzzle& puzzle) {
  return puzzle.keeps_its_solution() || !puzzle.date.empty();
}

bool joins_its_ends(const Puzzle& puzzle) {
  const Ladder& solution = puzzle.solution;
  return !solution.empty() && solution.front() == puzzle.from && solution.back() == puzzle.to;
}

// Leaves the document open for more fields.
JsonWriter preamble(std::string_view format, bool is_version_2, const PuzzleSet& set) {
  JsonWriter json;
  json.open('{').field("format", format).field("version", is_version_2 ? 2 : 1);
  json.key("rules").open('{').field("moves", detail::pieces(set.moves.to_string(), ",")).close('}');
  json.key("list").open('{').field("fingerprint", set.fingerprint);
  if (!set.language.empty() && set.language != detail::kBuiltInCode)
    json.field("language", set.language);
  json.close('}');
  return json;
}

void write_puzzle(JsonWriter& json, const Puzzle& puzzle, const PuzzleSet& set,
                  std::optional<detail::Phrases>& phrases) {
  json.open('{').field("from", puzzle.from).field("to", puzzle.to).field("par", puzzle.par);
  json.field("difficulty", difficulty_name(puzzle)).field("score", puzzle.score);
  json.field("detours", puzzle.detours).field("solutions", puzzle.solutions.to_string());
  json.field("solution", puzzle.solution);
  if (puzzle.kept) json.field("kept", true);
  if (!puzzle.date.empty()) json.field("date", puzzle.date).field("theme", puzzle.theme);
  if (!puzzle.clues.empty()) {
    if (!phrases) phrases.emplace(set.language);
    json.field("clues", puzzle.clues);
    json.field("instructions",
               instructions_along(puzzle.solution, set.moves, set.digraphs, *phrases));
  }
  json.close('}');
}

class StoredDocument {
 public:
  // `text` must outlive it.
  StoredDocument(std::string_view text, const std::string& name, std::string_view format,
                 Folding folding)
      : input_{text, name},
        folding_(folding),
        root_(detail::take_json(input_).value_or(Literal())) {
    const std::optional<Literal> stated = member(root_, "format");
    if (!stated || stated->text() != format) {
      throw Error(name + " is not a " + (format == kSetFormat ? "puzzle set" : "saved game") +
                  ": it lacks \"format\": " + in_quotes(format) + ".");
    }
    if (const int version = number(root(), "version"); version < 1 || version > kLatestVersion) {
      throw Error(name + " has format version " + std::to_string(version) +
                  ", which this release does not know. Upgrade wordladder.");
    }
  }

  [[nodiscard]] const Literal& root() const { return root_; }

  [[nodiscard]] Literal field(const Literal& object, std::string_view key,
                              Literal::Kind kind) const {
    const std::optional<Literal> value = member(object, key);
    if (!value) throw fault(object, in_quotes(key) + " is missing.");
    if (value->kind != kind) throw fault(*value, in_quotes(key) + " has the wrong type.");
    return *value;
  }

  [[nodiscard]] std::vector<Literal> children(const Literal& container) const {
    std::vector<Literal> all;
    detail::all_children(container, input_, [&](const Literal& child) {
      all.push_back(child);
      return true;
    });
    return all;
  }

  [[nodiscard]] std::string text(const Literal& object, std::string_view key) const {
    return field(object, key, Literal::string).text();
  }

  // These three are for fields that may be absent.
  [[nodiscard]] std::string text_if_any(const Literal& object, std::string_view key) const {
    return member(object, key) ? text(object, key) : "";
  }
  [[nodiscard]] bool flag(const Literal& object, std::string_view key) const {
    return member(object, key) && field(object, key, Literal::constant).source == "true";
  }
  [[nodiscard]] std::vector<Literal> items(const Literal& object, std::string_view key) const {
    return member(object, key) ? children(field(object, key, Literal::array))
                               : std::vector<Literal>();
  }

  [[nodiscard]] int number(const Literal& object, std::string_view key) const {
    constexpr std::size_t kMostDigits = 9;
    const Literal value = field(object, key, Literal::number);
    if (!detail::all_digits(value.source) || value.source.size() > kMostDigits) {
      throw fault(value, in_quotes(key) + " is not a whole number in range.");
    }
    return std::stoi(value.text());
  }

  [[nodiscard]] Ladder words(const Literal& object, std::string_view key) const {
    Ladder ladder;
    for (const Literal& value : children(field(object, key, Literal::array)))
      ladder.push_back(word(value));
    return ladder;
  }

  [[nodiscard]] Moves moves() const {
    const Literal rules = field(root(), "rules", Literal::object);
    const std::string names = detail::joined(words(rules, "moves"), ",");
    return located(rules, [&] { return Moves::parse(names); });
  }

  [[nodiscard]] std::string fingerprint() const {
    return text(field(root(), "list", Literal::object), "fingerprint");
  }

  // Another language's list would find no ladder, or one of other words.
  void require_language_of(const Dictionary& dictionary) const {
    const Literal list = field(root(), "list", Literal::object);
    if (!detail::origin_of(dictionary).ready || !member(list, "language")) return;
    const std::string language = printable(text(list, "language"));
    if (language == dictionary.language()) return;
    throw Error(Message{"other-language"} + input_.name + " is in another language. Open it with " +
                Setting{"language", language} + ".");
  }

  [[nodiscard]] Puzzle puzzle(const Literal& object) const {
    const std::string solutions = text(object, "solutions");
    Puzzle stored{.from = word(field(object, "from", Literal::string)),
                  .to = word(field(object, "to", Literal::string)),
                  .par = number(object, "par"),
                  .solution = words(object, "solution"),
                  .solutions = located(object, [&] { return Count::parse(solutions); }),
                  .detours = number(object, "detours"),
                  .score = number(object, "score"),
                  .kept = flag(object, "kept"),
                  .date = text_if_any(object, "date"),
                  .theme = text_if_any(object, "theme")};
    if (!stored.date.empty()) located(object, [&] { return detail::parse_day(stored.date); });
    for (const Literal& clue : items(object, "clues")) {
      if (clue.kind != Literal::string) throw fault(clue, "a clue must be text in quotes.");
      stored.clues.push_back(clue.text());
    }
    const Ladder& solution = stored.solution;
    if (!stored.clues.empty() && stored.clues.size() != solution.size()) {
      throw fault(object, "the solution has " + detail::counted(solution.size(), "word") +
                              ", but " + detail::counted(stored.clues.size(), "clue") +
                              ". Each word needs one, which may be \"\".");
    }
    if (stored.keeps_its_solution() && !joins_its_ends(stored))
      throw fault(object, "the solution does not run from " + in_quotes(stored.from) + " to " +
                              in_quotes(stored.to) + ".");
    return stored;
  }

  [[nodiscard]] std::pair<std::string, HintLevel> hint_given(const Literal& object) const {
    const int level = std::clamp(number(object, "level"), 1, static_cast<int>(HintLevel::word));
    return {word(field(object, "at", Literal::string)), static_cast<HintLevel>(level)};
  }

 private:
  [[nodiscard]] std::optional<Literal> member(const Literal& object, std::string_view key) const {
    if (object.kind != Literal::object) return std::nullopt;
    for (const Literal& child : children(object)) {
      if (child.key() == key) return child;
    }
    return std::nullopt;
  }

  [[nodiscard]] Error fault(const Literal& at, const std::string& what) const {
    return Error(input_.at(at.source) + ": " + what);
  }

  template <class Read>
  auto located(const Literal& at, Read read) const -> decltype(read()) {
    try {
      return read();
    } catch (const Error& error) {
      throw fault(at, error.what());
    }
  }

  [[nodiscard]] std::string word(const Literal& value) const {
    if (value.kind == Literal::unquoted)
      throw fault(value, in_quotes(value.source) + " is not a word.");
    return located(value, [&] { return normalize(value.text(), folding_); });
  }

  detail::Input input_;
  Folding folding_;
  Literal root_;
};

// Whether a set with that fingerprint may have been made with an earlier edition of the
// dictionary's ready list, rather than with another vocabulary of this one.
bool may_be_earlier_edition(const std::string& fingerprint, const Dictionary& dictionary) {
  using enum Vocabulary;
  const detail::Origin& origin = detail::origin_of(dictionary);
  if (!origin.ready) return false;
  for (const Vocabulary vocabulary : {children, everyday, standard, large}) {
    if (vocabulary == children && !origin.language->has_children()) continue;
    if (Dictionary::ready(dictionary.language(), vocabulary).fingerprint() == fingerprint)
      return false;
  }
  return true;
}

// The puzzle as it was stored, if that still holds; else set afresh; or empty if it has no ladder.
// It may have been edited, or the list may have changed.
std::optional<Puzzle> as_it_holds(const Puzzle& stored, const Dictionary& listed, Moves moves) {
  const Ladder& solution = stored.solution;
  if (!joins_its_ends(stored)) return make_puzzle(listed, stored.from, stored.to, moves);
  const Dictionary dictionary = detail::with_rerated(listed, solution);
  const Verdict verdict = check_ladder(dictionary, solution, moves);
  const bool has_par = verdict.valid && verdict.par == stored.par;
  if (has_par && verdict.steps() == stored.par) return stored;
  std::optional<Puzzle> fresh = make_puzzle(dictionary, stored.from, stored.to, moves);
  // A solution is over par where par needs a marked word.
  const bool is_as_short =
      fresh && (fresh->solution.empty() || fresh->solution.size() >= solution.size());
  return has_par && is_as_short && detail::origin_of(listed).ready ? stored : fresh;
}

// A setter's puzzle with its own ladder, whatever the list, and with that list's par. `fault` says
// why the list does not allow the ladder, if it does not.
Puzzle with_own_ladder(Puzzle puzzle, const Dictionary& listed, Moves moves, std::string& fault) {
  const Dictionary dictionary = detail::with_rerated(listed, puzzle.solution);
  const Verdict verdict = check_ladder(dictionary, puzzle.solution, moves);
  fault = verdict.reason;
  if (!verdict.valid || verdict.par == puzzle.par) return puzzle;
  puzzle.par = verdict.par;
  puzzle.solutions = Solver(dictionary).solve(puzzle.from, puzzle.to, {moves}).count();
  puzzle.kept |= puzzle.steps() != puzzle.par;
  return puzzle;
}

// One that was set afresh is still the puzzle of its day.
Puzzle with_labels_of(const Puzzle& stored, Puzzle puzzle) {
  std::tie(puzzle.date, puzzle.theme) = std::tie(stored.date, stored.theme);
  return puzzle;
}

}  // namespace

void require_well_formed(const Puzzle& puzzle) {
  if (!puzzle.clues.empty() && puzzle.clues.size() != puzzle.solution.size())
    throw Error("there must be one clue for each word of the solution.");
  if (puzzle.keeps_its_solution() && !joins_its_ends(puzzle))
    throw Error("a kept or clued solution must run from the start to the end.");
  if (!puzzle.date.empty()) detail::parse_day(puzzle.date);
}

std::string to_json(const PuzzleSet& set) {
  const bool has_title = !set.title.empty();
  JsonWriter json = preamble(
      kSetFormat, has_title || std::any_of(set.puzzles.begin(), set.puzzles.end(), needs_version_2),
      set);
  if (has_title) json.field("title", set.title);
  json.key("puzzles").open('[');
  std::optional<detail::Phrases> phrases;
  for (const Puzzle& puzzle : set.puzzles) write_puzzle(json.new_line(), puzzle, set, phrases);
  return json.new_line().close(']').close('}').end_line();
}

OpenedPuzzles open_puzzles(const Source& source, const Dictionary& dictionary) {
  const detail::SourceData& data = detail::Access::impl(source);
  const detail::Bytes text = detail::text_of(data);
  const StoredDocument document(text.view, data.name, kSetFormat, dictionary.folding());
  OpenedPuzzles opened{{.moves = document.moves(),
                        .fingerprint = dictionary.fingerprint(),
                        .digraphs = dictionary.folding().digraphs,
                        .language = dictionary.language(),
                        .title = document.text_if_any(document.root(), "title")}};
  document.require_language_of(dictionary);
  const bool same_list = document.fingerprint() == opened.set.fingerprint;
  const bool may_hold = same_list || may_be_earlier_edition(document.fingerprint(), dictionary);
  bool all_hold = true;
  for (const Literal& entry :
       document.children(document.field(document.root(), "puzzles", Literal::array))) {
    Puzzle& puzzle = opened.set.puzzles.emplace_back(document.puzzle(entry));
    const std::string name = "puzzle " + std::to_string(opened.set.puzzles.size()) + " (" +
                             puzzle.from + " to " + puzzle.to + ")";
    if (puzzle.keeps_its_solution()) {
      std::string fault;
      puzzle = with_own_ladder(puzzle, dictionary, opened.set.moves, fault);
      if (!fault.empty()) opened.warnings.push_back(name + " is kept as it was, but " + fault);
      continue;
    }
    const auto now = may_hold ? as_it_holds(puzzle, dictionary, opened.set.moves)
                              : make_puzzle(dictionary, puzzle.from, puzzle.to, opened.set.moves);
    if (!now) {
      opened.warnings.push_back(name + " has no ladder in this list.");
    } else if (now->par != puzzle.par) {
      const bool shows_par = std::ssize(now->solution) == now->par + 1;
      opened.warnings.push_back(
          name + " has par " + std::to_string(now->par) + ", not " + std::to_string(puzzle.par) +
          "." +
          (shows_par || !may_hold ? "" : " That takes a marked word, which its solution avoids."));
    }
    all_hold &= may_hold && now && now->solution == puzzle.solution && now->par == puzzle.par;
    puzzle = with_labels_of(puzzle, now.value_or(Puzzle{puzzle.from, puzzle.to}));
  }
  if (!same_list && !all_hold) {
    const char* outcome = may_hold ? ", or an earlier edition of this one. Only the puzzles that "
                                     "no longer hold have been set afresh."
                                   : ", so each par has been worked out afresh.";
    opened.warnings.insert(opened.warnings.begin(),
                           data.name + " was set with another word list" + outcome);
  }
  return opened;
}

std::string Game::save() const {
  const PuzzleSet setting{.moves = moves_,
                          .fingerprint = dictionary_.fingerprint(),
                          .digraphs = dictionary_.folding().digraphs,
                          .language = dictionary_.language()};
  const bool is_second_try = gave_up_ && state_ != State::given_up;
  JsonWriter json =
      preamble(kGameFormat, needs_version_2(puzzle_) || !hinted_.empty() || is_second_try, setting);
  std::optional<detail::Phrases> phrases;
  write_puzzle(json.key("puzzle"), puzzle_, setting, phrases);
  json.field("ladder", ladder_).field("hints", hints_).field("given_up", state_ == State::given_up);
  if (is_second_try) json.field("gave_up_before", true);
  if (!hinted_.empty()) {
    json.key("hinted").open('[');
    for (const auto& [word, level] : hinted_)
      json.open('{').field("at", word).field("level", static_cast<int>(level)).close('}');
    json.close(']');
  }
  return json.close('}').end_line();
}

Game Game::restore(const Dictionary& dictionary, std::string_view json) {
  const StoredDocument document(json, "the saved game", kGameFormat, dictionary.folding());
  const Literal& root = document.root();
  const Moves moves = document.moves();
  document.require_language_of(dictionary);
  const Puzzle stored = document.puzzle(document.field(root, "puzzle", Literal::object));
  const Ladder ladder = document.words(root, "ladder");
  const Dictionary accepted = detail::with_rerated(dictionary, ladder);
  std::string not_allowed;
  const std::optional<Puzzle> puzzle = stored.keeps_its_solution()
                                           ? with_own_ladder(stored, accepted, moves, not_allowed)
                                           : as_it_holds(stored, accepted, moves);
  if (!puzzle) throw Error("the saved game's puzzle has no ladder in this word list.");
  Game game(accepted, with_labels_of(stored, *puzzle), moves);
  if (puzzle->par != stored.par && puzzle->steps() != stored.steps()) {
    game.warning_ = "The word list has changed, so par is now " +
                    detail::counted(puzzle->steps(), "step") + ", not " +
                    std::to_string(stored.steps()) + ".";
  }
  for (std::size_t i = 1; i < ladder.size(); ++i) {
    if (const auto fault = game.play(ladder[i]))
      throw Error("the saved game does not hold: " + *fault);
  }
  game.hints_ = document.number(root, "hints");
  for (const Literal& entry : document.items(root, "hinted"))
    game.hinted_.insert(document.hint_given(entry));
  game.gave_up_ = document.flag(root, "gave_up_before");
  if (document.field(root, "given_up", Literal::constant).source == "true") game.give_up();
  return game;
}

}  // namespace wordladder
