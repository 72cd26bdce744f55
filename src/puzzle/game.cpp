#include "wordladder/game.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "common/strings.hpp"
#include "graph/moves.hpp"
#include "puzzle/decency.hpp"
#include "puzzle/hint.hpp"
#include "wordladder/advice.hpp"

namespace wordladder {
namespace {

using detail::counted;

// Empty if the move is allowed.
std::string fault_of_move(const std::string& from, const std::string& to, Moves moves,
                          Folding folding) {
  const detail::Spelling before = detail::spell(from, folding);
  const detail::Spelling after = detail::spell(to, folding);
  if (detail::is_move(before, after, moves)) return {};
  const std::string step = in_quotes(from) + " to " + in_quotes(to);
  std::string fault = before.size() != after.size()
                          ? in_quotes(to) + " has " + counted(after.size(), "letter") + ", but " +
                                in_quotes(from) + " has " + std::to_string(before.size())
                          : step + " changes " +
                                counted(detail::hamming_distance(before, after), "letter") +
                                (moves.change ? ", not one" : ", which the rules do not allow");
  // Where a move changes the length in the right direction, it may be what was meant.
  detail::for_each_move(moves, [&](const detail::Move& move) {
    if ((move.length_after(before.size()) <=> before.size()) != (after.size() <=> before.size()))
      return;
    if (before.size() != after.size()) fault = step + " does more than " + move.instruction();
    if (!move.noun.empty()) fault.append(", and is not ").append(move.noun);
  });
  return fault + ".";
}

std::string fault_of_step(const Dictionary& dictionary, const std::string& from,
                          const std::string& to, Moves moves, bool used, bool must_be_listed) {
  if (used) return in_quotes(to) + " is already in the ladder.";
  std::string fault = from.empty() ? "" : fault_of_move(from, to, moves, dictionary.folding());
  if (fault.empty() && must_be_listed && !dictionary.contains(to)) {
    fault = in_quotes(to) + " is not in the word list.";
  }
  return fault;
}

}  // namespace

Verdict check_ladder(const Dictionary& dictionary, const std::vector<std::string>& words,
                     Moves moves, RequireListed require_listed) {
  if (words.empty()) throw Error("the ladder has no words.");
  Verdict verdict;
  for (const std::string& word : words)
    verdict.ladder.push_back(normalize(word, dictionary.folding()));
  const Ladder& ladder = verdict.ladder;
  std::unordered_set<std::string_view> used;
  for (std::size_t i = 0; i < ladder.size(); ++i) {
    const bool last = i + 1 == ladder.size();
    const bool must_be_listed = (i > 0 && !last) || require_listed == RequireListed::both ||
                                (last && require_listed == RequireListed::to);
    verdict.reason = fault_of_step(dictionary, i == 0 ? "" : ladder[i - 1], ladder[i], moves,
                                   !used.insert(ladder[i]).second, must_be_listed);
    if (verdict.reason.empty()) continue;
    verdict.bad_step = i;
    return verdict;
  }
  verdict.valid = true;
  verdict.par = Solver(dictionary).length(ladder.front(), ladder.back(), {moves}) - 1;
  return verdict;
}

Game::Game(Dictionary dictionary, Puzzle puzzle, Moves moves)
    : dictionary_(std::move(dictionary)), puzzle_(std::move(puzzle)), moves_(moves) {
  puzzle_.from = normalize(puzzle_.from, dictionary_.folding());
  puzzle_.to = normalize(puzzle_.to, dictionary_.folding());
  dictionary_ = detail::with_rerated(dictionary_, puzzle_.solution);
  if (puzzle_.keeps_its_solution()) {
    // The setter's ladder can be played, even if it came from another list.
    std::vector<std::pair<std::string, detail::Rarity>> unlisted;
    for (std::size_t i = 1; i + 1 < puzzle_.solution.size(); ++i) {
      if (!dictionary_.contains(puzzle_.solution[i]))
        unlisted.emplace_back(puzzle_.solution[i], detail::kUnranked);
    }
    dictionary_ = detail::with_words(dictionary_, std::move(unlisted));
  }
  if (puzzle_.solution.empty())
    puzzle_.solution = detail::decent_ladder(dictionary_, puzzle_.from, puzzle_.to, {moves_});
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
    next = normalize(word, dictionary_.folding());
  } catch (const Error& error) {
    return error.what();
  }
  const bool used = std::count(ladder_.begin(), ladder_.end(), next) > 0;
  std::string fault =
      fault_of_step(dictionary_, ladder_.back(), next, moves_, used, next != puzzle_.to);
  // A player cannot change an option, so this names none.
  if (!fault.empty() &&
      fault_of_step(dictionary_, ladder_.back(), next, moves_, used, false).empty()) {
    const Unlisted unlisted = explain_unlisted(dictionary_, next).value();
    if (unlisted.vocabulary) fault += " It is a word, but too rare for this game.";
    if (unlisted.left_out_as != Mark::none) fault += " This game leaves it out as unsuitable.";
  }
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
  if (state_ != State::playing || ladder_.size() >= puzzle_.clues.size() || !follows_solution())
    return std::nullopt;
  const Ladder way(puzzle_.solution.begin() + steps(), puzzle_.solution.end());
  Hint given = detail::hint_along(way, HintLevel::clue, moves_, dictionary_.folding());
  given.clue = puzzle_.clues[ladder_.size()];
  return given;
}

std::optional<Hint> Game::hint_from(HintLevel least, const std::optional<Glossary>& glossary) {
  if (state_ != State::playing) return std::nullopt;
  // The rung already shows all that the lower levels would.
  const HintLevel level = clue() ? HintLevel::word : least;
  std::optional<Hint> found;
  if (follows_solution() && puzzle_.keeps_its_solution()) {
    const Ladder way(puzzle_.solution.begin() + steps(), puzzle_.solution.end());
    found = detail::hint_along(way, level, moves_, dictionary_.folding());
    if (level == HintLevel::clue && glossary) found->clue = glossary->clue(way[1]);
  } else {
    found = make_hint(dictionary_, ladder_, puzzle_.to,
                      {.level = level, .moves = moves_, .glossary = glossary});
  }
  if (!found) return found;
  if (level == HintLevel::clue && found->clue.empty()) return hint();
  if (hinted_.insert_or_assign(ladder_.back(), level).second) ++hints_;
  return found;
}

std::optional<Hint> Game::hint() { return hint_from(HintLevel::word, std::nullopt); }

std::optional<Hint> Game::next_hint(const Glossary& glossary) {
  const auto told = hinted_.find(ladder_.back());
  const int next = told == hinted_.end() ? 1 : static_cast<int>(told->second) + 1;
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

}  // namespace wordladder
