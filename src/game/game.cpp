#include "wordladder/game.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "game/hint.hpp"
#include "game/instruction.hpp"
#include "puzzle/written.hpp"
#include "search/check.hpp"
#include "search/familiar_ladder.hpp"
#include "wordladder/advice.hpp"

namespace wordladder {

using detail::counted;

namespace {

bool has_step(const Ladder& ladder, const std::string& from, const std::string& to) {
  const auto is_it = [&](auto& word, auto& next) { return word == from && next == to; };
  return std::adjacent_find(ladder.begin(), ladder.end(), is_it) != ladder.end();
}

// Any other suggestion would be a hint.
std::string offer_of_accents(const detail::Lexicon& words, const std::string& typed) {
  for (const detail::WordId id : words.with_other_accents(words.term(typed))) {
    if (words.mark(id) == Mark::none) return " Did you mean " + in_quotes(words.text(id)) + "?";
  }
  return {};
}

}  // namespace

Game::Game(const Dictionary& dictionary, Puzzle puzzle, Moves moves)
    : Game(empty_set(dictionary, moves), dictionary, std::move(puzzle)) {
  if (!puzzle_.solution.empty()) return;
  const Ladders shortest = Solver(dictionary_).solve(puzzle_.from, puzzle_.to, {moves});
  auto [ladder, strangest] = detail::familiar_ladder(shortest, {moves});
  if (strangest < detail::kMarkedUnsuitable) puzzle_.solution = std::move(ladder);
  detail::add_written(puzzle_, dictionary_);
}

Game::Game(PuzzleSet set, Dictionary dictionary, Puzzle puzzle)
    : dictionary_(std::move(dictionary)), puzzle_(std::move(puzzle)), set_(std::move(set)) {
  puzzle_.from = normalize(puzzle_.from, set_.folding);
  puzzle_.to = normalize(puzzle_.to, set_.folding);
  for (std::string& word : puzzle_.solution) word = normalize(word, set_.folding);
  detail::add_written(puzzle_, dictionary_);
  set_.moves = detail::moves_of(puzzle_, set_.moves);
  own_words_ = {puzzle_.solution.begin(), puzzle_.solution.end()};
  own_words_.insert(puzzle_.to);
  restart();
}

void Game::restart() {
  ladder_ = {puzzle_.from};
  state_ = puzzle_.from == puzzle_.to ? State::won : State::playing;
}

std::optional<std::string> Game::play(std::string_view word) {
  if (state_ != State::playing) return "the game is over.";
  std::string next;
  try {
    next = normalize(word, set_.folding);
  } catch (const Error& error) {
    return error.what();
  }
  const bool is_used = std::count(ladder_.begin(), ladder_.end(), next) > 0;
  const bool is_word = own_words_.contains(next) || dictionary_.contains(next) ||
                       detail::words_of(dictionary_).withholds(next);
  // Where the setter took any step, a player may take the same one, and otherwise only a move.
  Moves allowed = moves();
  allowed.any &= has_step(puzzle_.solution, ladder_.back(), next);
  const auto fault_if = [&](bool listed) {
    return detail::fault_of_step(ladder_.back(), next, allowed, set_.folding, is_used, listed);
  };
  std::string fault = fault_if(is_word);
  // A player cannot change an option, so this names none.
  if (!is_word && fault_if(true).empty()) {
    const Unlisted unlisted = explain_unlisted(dictionary_, next).value();
    if (unlisted.vocabulary) fault += " It is a word, but too rare for this game.";
    if (unlisted.left_out_as != Mark::none) fault += " This game leaves it out as unsuitable.";
  }
  if (!is_word) fault += offer_of_accents(detail::words_of(dictionary_), next);
  if (!fault.empty()) return fault;
  ladder_.push_back(next);
  if (next == puzzle_.to) state_ = State::won;
  return std::nullopt;
}

bool Game::undo() {
  if (state_ != State::playing || ladder_.size() == 1) return false;
  ladder_.pop_back();
  return true;
}

bool Game::follows_solution() const {
  const Ladder& solution = puzzle_.solution;
  return ladder_.size() < solution.size() &&
         std::equal(ladder_.begin(), ladder_.end(), solution.begin());
}

std::optional<Hint> Game::clue() const {
  const bool has_clue = ladder_.size() < puzzle_.clues.size();
  if (state_ != State::playing || !(has_clue || moves().any) || !follows_solution())
    return std::nullopt;
  Hint given = hint_at(HintLevel::clue, std::nullopt).value();
  if (has_clue) given.clue = puzzle_.clues[ladder_.size()];
  return given;
}

std::optional<Hint> Game::hint_at(HintLevel level, const std::optional<Glossary>& glossary) const {
  if (!follows_solution()) {
    return detail::hint_after(dictionary_, ladder_, puzzle_.to,
                              {.level = level, .moves = moves(), .glossary = glossary});
  }
  const Ladder way(puzzle_.solution.begin() + steps(), puzzle_.solution.end());
  Hint found = detail::hint_along(way, level, moves(), set_.folding);
  if (level == HintLevel::clue && glossary) found.clue = glossary->clue(way[1]);
  return found;
}

std::optional<Hint> Game::hint_from(HintLevel least, const std::optional<Glossary>& glossary) {
  if (state_ != State::playing) return std::nullopt;
  // A rung already shows its instruction, and perhaps its clue.
  HintLevel level = least;
  if (const std::optional<Hint> shown = clue())
    level = std::max(least, shown->clue.empty() && glossary ? HintLevel::clue : HintLevel::word);
  std::optional<Hint> found = hint_at(level, glossary);
  if (!found) return found;
  if (level == HintLevel::clue && found->clue.empty()) return hint();
  if (hinted_.insert_or_assign(ladder_.back(), level).second) ++hints_;
  return found;
}

std::optional<Hint> Game::told(const Glossary& glossary) const {
  const auto level = hinted_.find(ladder_.back());
  if (state_ != State::playing || level == hinted_.end()) return std::nullopt;
  return hint_at(level->second, glossary);
}

std::optional<Hint> Game::hint() { return hint_from(HintLevel::word, std::nullopt); }

std::optional<Hint> Game::next_hint(const Glossary& glossary) {
  const auto last = hinted_.find(ladder_.back());
  const int next = last == hinted_.end() ? 1 : static_cast<int>(last->second) + 1;
  return hint_from(std::min(static_cast<HintLevel>(next), HintLevel::word), glossary);
}

void Game::give_up() {
  if (state_ != State::playing) return;
  state_ = State::given_up;
  gave_up_ = true;
}

std::string Game::result() const {
  if (state_ == State::playing) return {};
  const bool has_par = !puzzle_.solution.empty();
  if (state_ == State::given_up)
    return "Given up." + (has_par ? " Par was " + counted(par(), "step") + "." : "");
  const int over = steps() - par();
  const std::string against =
      over == 0 ? "par" : std::to_string(std::abs(over)) + (over > 0 ? " over par" : " under par");
  return "Solved in " + counted(steps(), "step") + (has_par ? ": " + against : "") +
         (hints_ > 0 ? ", with " + counted(hints_, "hint") : "") +
         (gave_up_ ? ", after giving up" : "") + ".";
}

std::vector<Game::Heading> Game::headings() const {
  std::vector<Heading> all;
  if (state_ == State::playing) return all;
  Solver solver(dictionary_);
  const auto distance_of = [&](const std::string& word) {
    const int length = solver.length(word, puzzle_.to, {moves()});
    return length == 0 ? std::numeric_limits<int>::max() : length;
  };
  int after = distance_of(ladder_.front());
  for (auto word = ladder_.begin(); word + 1 != ladder_.end(); ++word) {
    // The game's own solution may be longer than the shortest, and following it is no fault.
    const bool follows = has_step(puzzle_.solution, word[0], word[1]);
    const int before = std::exchange(after, distance_of(word[1]));
    if (follows || after < before) {
      all.push_back(Heading::nearer);
    } else {
      all.push_back(after == before ? Heading::level : Heading::further);
    }
  }
  return all;
}

}  // namespace wordladder
