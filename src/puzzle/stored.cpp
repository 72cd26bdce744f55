// The stored forms of puzzle sets and games. A later release must still open every version here.
#include "access.hpp"
#include "dictionary.hpp"
#include "language/built_in.hpp"
#include "language/language.hpp"
#include "read/literals.hpp"
#include "text/json_writer.hpp"
#include "wordladder/game.hpp"

namespace wordladder {
namespace {

using detail::JsonWriter;
using detail::Literal;

constexpr std::string_view kSetFormat = "wordladder-puzzles";
constexpr std::string_view kGameFormat = "wordladder-game";
constexpr int kStoredVersion = 1;

// Leaves the document open for more fields.
JsonWriter preamble(std::string_view format, Moves moves, const std::string& fingerprint,
                    const std::string& language) {
  JsonWriter json;
  json.open('{').field("format", format).field("version", kStoredVersion);
  json.key("rules").open('{').field("moves", detail::pieces(moves.to_string(), ",")).close('}');
  json.key("list").open('{').field("fingerprint", fingerprint);
  if (!language.empty() && language != detail::kBuiltInCode) json.field("language", language);
  json.close('}');
  return json;
}

void write_puzzle(JsonWriter& json, const Puzzle& puzzle) {
  json.open('{').field("from", puzzle.from).field("to", puzzle.to).field("par", puzzle.par);
  json.field("difficulty", to_string(puzzle.difficulty())).field("score", puzzle.score);
  json.field("detours", puzzle.detours).field("solutions", puzzle.solutions.to_string());
  json.field("solution", puzzle.solution).close('}');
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
    if (const int version = number(root(), "version"); version != kStoredVersion) {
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
    return {.from = word(field(object, "from", Literal::string)),
            .to = word(field(object, "to", Literal::string)),
            .par = number(object, "par"),
            .solution = words(object, "solution"),
            .solutions = located(object, [&] { return Count::parse(solutions); }),
            .detours = number(object, "detours"),
            .score = number(object, "score")};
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
  [[nodiscard]] auto located(const Literal& at, Read read) const -> decltype(read()) {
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
  if (solution.empty() || solution.front() != stored.from || solution.back() != stored.to)
    return make_puzzle(listed, stored.from, stored.to, moves);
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

}  // namespace

std::string to_json(const PuzzleSet& set) {
  JsonWriter json = preamble(kSetFormat, set.moves, set.fingerprint, set.language);
  json.key("puzzles").open('[');
  for (const Puzzle& puzzle : set.puzzles) write_puzzle(json.new_line(), puzzle);
  return json.new_line().close(']').close('}').end_line();
}

OpenedPuzzles open_puzzles(const Source& source, const Dictionary& dictionary) {
  const detail::SourceData& data = detail::Access::impl(source);
  const detail::Bytes text = detail::text_of(data);
  const StoredDocument document(text.view, data.name, kSetFormat, dictionary.folding());
  OpenedPuzzles opened{{.moves = document.moves(),
                        .fingerprint = dictionary.fingerprint(),
                        .digraphs = dictionary.folding().digraphs,
                        .language = dictionary.language()}};
  document.require_language_of(dictionary);
  const bool same_list = document.fingerprint() == opened.set.fingerprint;
  const bool may_hold = same_list || may_be_earlier_edition(document.fingerprint(), dictionary);
  bool all_hold = may_hold;
  for (const Literal& entry :
       document.children(document.field(document.root(), "puzzles", Literal::array))) {
    Puzzle& puzzle = opened.set.puzzles.emplace_back(document.puzzle(entry));
    const std::string name = "puzzle " + std::to_string(opened.set.puzzles.size()) + " (" +
                             puzzle.from + " to " + puzzle.to + ")";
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
    all_hold &= now && now->solution == puzzle.solution && now->par == puzzle.par;
    puzzle = now.value_or(Puzzle{puzzle.from, puzzle.to, 0, {}, {}});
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
  JsonWriter json =
      preamble(kGameFormat, moves_, dictionary_.fingerprint(), dictionary_.language());
  write_puzzle(json.key("puzzle"), puzzle_);
  json.field("ladder", ladder_).field("hints", hints_).field("given_up", state_ == State::given_up);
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
  const std::optional<Puzzle> puzzle = as_it_holds(stored, accepted, moves);
  if (!puzzle) throw Error("the saved game's puzzle has no ladder in this word list.");
  Game game(accepted, *puzzle, moves);
  if (puzzle->par != stored.par) {
    game.warning_ = "The word list has changed, so par is now " +
                    detail::counted(puzzle->par, "step") + ", not " + std::to_string(stored.par) +
                    ".";
  }
  for (std::size_t i = 1; i < ladder.size(); ++i) {
    if (const auto fault = game.play(ladder[i]))
      throw Error("the saved game does not hold: " + *fault);
  }
  game.hints_ = document.number(root, "hints");
  if (document.field(root, "given_up", Literal::constant).source == "true") game.give_up();
  return game;
}

}  // namespace wordladder
