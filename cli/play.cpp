// Plays games in the terminal. It reads whole lines, so the terminal's own editing works and
// nothing needs restoring if the game is killed.
#include "base/system/file.hpp"
#include "lists.hpp"
#include "output.hpp"
#include "puzzles.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

constexpr std::string_view kKeys = "Type a word, or:  ? hint   - undo   :define   :give up   :quit";

// Returns nothing at the end of input.
std::optional<char> read_byte() {
  static const os::File input = os::open_to_read("-", "standard input");
  static std::array<char, 4096> buffer;
  static std::string_view unread;
  if (unread.empty()) unread = {buffer.data(), os::read_some(input, buffer)};
  if (unread.empty()) return std::nullopt;
  return std::exchange(unread, unread.substr(1)).front();
}

std::optional<std::string> read_line() {
  constexpr std::size_t kLongest = 4096;
  std::string line;
  for (std::optional<char> c = read_byte(); c != '\n'; c = read_byte()) {
    if (!c) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() < kLongest) line += *c;
  }
  return line;
}

class Screen {
 public:
  Screen(Game game, std::string title, const WordLists& lists, Output& output)
      : game_(std::move(game)),
        title_(std::move(title)),
        lists_(lists),
        output_(output),
        style_(output.style()) {
    style_.digraphs = lists.options().folding.digraphs;
    style_.written = writing_of(lists.options().language);
    style_ = with_written_words(style_, game_.puzzle());
  }

  // Returns false if the player left.
  bool play() {
    for (std::string message; game_.state() == Game::State::playing;) {
      draw(message);
      output_.write(std::string(kKeys) + "\n> ");
      output_.flush();
      if (output_.reader_gone()) return false;
      const std::optional<std::string> line = read_line();
      if (!line || !style_.terminal) output_.write("\n");
      if (!line) return false;
      const std::string typed = joined(pieces(*line, " \t\r"), " ");
      if (typed == ":quit" || typed == ":q") return false;
      message = act(typed);
    }
    draw(game_.result());
    const Ladder& solution = game_.puzzle().solution;
    if ((!won() || game_.steps() > game_.par()) && !solution.empty()) {
      Ladder shown;
      for (const std::string& word : solution) shown.push_back(written(word));
      output_.write("One solution: " + joined(shown, " → ") + "\n");
    }
    return true;
  }

  [[nodiscard]] bool won() const { return game_.state() == Game::State::won; }

 private:
  [[nodiscard]] std::string written(const std::string& word) const {
    return style_.written ? style_.written(word) : word;
  }

  std::string act(std::string typed) {
    if (typed.starts_with('/')) typed[0] = ':';
    if (typed.empty()) return {};
    if (typed == "-" || typed == ":undo" || typed == ":u")
      return game_.undo() ? "" : "Nothing to undo.";
    if (typed == "?" || typed == ":hint" || typed == ":h") {
      const std::optional<Hint> hint = game_.next_hint(glossary());
      if (!hint) return "This is a dead end. Undo a step.";
      return hint_text(*hint, game_.ladder().back(), style_) +
             (hint->level == HintLevel::word ? "" : "\nAsk again for more.");
    }
    if (const auto words = pieces(typed, " "); words[0] == ":define" || words[0] == ":d")
      return meaning_of(words.size() > 1 ? std::string(words[1]) : game_.ladder().back());
    if (typed == ":give up" || typed == ":giveup" || typed == ":give" || typed == ":g") {
      game_.give_up();
      return {};
    }
    if (typed == ":help") return "`?` again tells more. `:define WORD` explains any word.";
    if (typed.starts_with(':')) return in_quotes(typed) + " is not a command.";
    const std::optional<std::string> fault = game_.play(typed);
    return fault ? "No: " + *fault : "";
  }

  const Glossary& glossary() { return glossary_ ? *glossary_ : glossary_.emplace(lists_); }

  std::string meaning_of(const std::string& word) {
    constexpr std::size_t kMostSenses = 3;
    std::vector<Meaning> meanings;
    try {
      meanings = glossary().define(word);
      // A clue is the only meaning that is written for a child, or in some languages at all.
      const bool wants_clue =
          meanings.empty() || lists_.options().vocabulary == Vocabulary::children;
      const std::string clue = wants_clue ? glossary().clue(word) : "";
      if (!clue.empty()) return printable(written(word)) + ": " + clue;
    } catch (const Error& error) {
      return std::string("No: ") + error.what();
    }
    std::erase_if(meanings, [](const Meaning& meaning) { return meaning.mark != Mark::none; });
    if (meanings.empty()) {
      return "No meaning is known for " + in_quotes(word) + "." +
             (glossary().knows_language() ? "" : " " + glossary().advice().text());
    }
    meanings.resize(std::min(meanings.size(), kMostSenses));
    std::string text;
    write_meanings({{normalize(word, lists_.options().folding), meanings}},
                   {.terminal = true, .color = style_.color},
                   [&](std::string_view piece) { text += piece; });
    return text;
  }

  [[nodiscard]] std::string par_sentences() const {
    const Puzzle& puzzle = game_.puzzle();
    if (puzzle.solution.empty()) return {};
    std::string par = " Par is " + plural(game_.par(), "step") + ".";
    if (puzzle.par >= puzzle.steps()) return par;
    // A setter's long chain can be beaten too, and that may need no rare word.
    return par + " It can be done in " + std::to_string(puzzle.par) + ", perhaps with rare words.";
  }

  [[nodiscard]] std::string clue_line() const {
    const bool is_clued = !game_.puzzle().clues.empty() || game_.moves().any;
    if (!is_clued || game_.state() != Game::State::playing) return {};
    const std::optional<Hint> clue = game_.clue();
    return clue ? hint_text(*clue, game_.ladder().back(), style_) + "\n"
                : "You have left the clued ladder. Undo to return to it, or go your own way.\n";
  }

  // Letters that match the target are green, and the one just changed is underlined.
  [[nodiscard]] std::string row_of(const std::vector<Tile>& tiles) const {
    std::string row;
    for (const auto& [played, changed, placed, letter] : tiles) {
      row += !style_.color ? "[" + letter + "]"
                           : std::string(placed ? "\x1B[30;42m " : "\x1B[30;47m ") +
                                 (changed ? "\x1B[4m" : "") + letter + "\x1B[24m \x1B[0m ";
    }
    return row;
  }

  void draw(const std::string& message) {
    const Puzzle& puzzle = game_.puzzle();
    std::string screen = style_.color ? "\x1B[H\x1B[2J" : "\n";
    const std::string& name = puzzle.title.empty() ? puzzle.theme : puzzle.title;
    screen += title_ + written(puzzle.from) + " to " + written(puzzle.to) +
              (name.empty() ? "" : " (" + printable(name) + ")") + "." + par_sentences() + "\n" +
              instructions_for(game_.moves()) + "\n\n";
    const auto ladder = tiles_of(game_.ladder(), puzzle.to, style_.digraphs, style_.written);
    for (std::size_t step = 0; step < ladder.size(); ++step) {
      const std::string number = step == 0 ? "" : std::to_string(step);
      screen += std::string(4 - std::min<std::size_t>(number.size(), 4), ' ') + number + "  " +
                row_of(ladder[step]) + "\n";
    }
    if (!won())
      screen += "       ⋮\n      " +
                row_of(tiles_of({puzzle.to}, puzzle.to, style_.digraphs, style_.written)[0]) + "\n";
    output_.write(screen + "\n" + (message.empty() ? "" : message + "\n") + clue_line());
  }

  Game game_;
  std::string title_;
  const WordLists& lists_;
  std::optional<Glossary> glossary_;  // It is read when it is first needed.
  Output& output_;
  Style style_;
};

}  // namespace

ExitCode run_play(const Arguments& arguments, Output& output) {
  if (arguments.files().has_standard_input())
    throw Error("play reads moves from standard input, so its words and puzzles must be in files.");
  auto [set, lists] = puzzles_of(arguments);
  // The screen itself says when par can be beaten.
  std::erase_if(set.notes, [](const Message& message) { return message.code == "can-be-beaten"; });
  for (const Message& message : set.notes) note(arguments.worded(message));
  const std::size_t total = set.puzzles.size();
  if (total == 0) return kNotFound;
  bool won_all = true;
  for (std::size_t i = api::chosen_place(arguments, set); i < total; ++i) {
    const Puzzle& puzzle = set.puzzles[i];
    if (!puzzle.solvable()) continue;
    // The next screen would wipe the warnings or the last result.
    if ((arguments.has("set") || total > 1 || !set.notes.empty()) && output.style().color) {
      output.write("\nPress Enter for puzzle " + std::to_string(i + 1) + ". ");
      output.flush();
      if (!read_line()) return kNotFound;
    }
    const std::string place =
        "Puzzle " + std::to_string(i + 1) + " of " + std::to_string(total) + ": ";
    Screen screen(Game(lists.read(), puzzle, set.moves), total > 1 ? place : "Get from ", lists,
                  output);
    if (!screen.play()) return kNotFound;
    won_all &= screen.won();
  }
  return won_all ? kFound : kNotFound;
}

}  // namespace wordladder::cli
